import type { Rect, Size } from '../geometry';
import { HoleTree, type Axis, type Extremes } from './hole-tree';

/**
 * Rates a hole for a box of this width and height. The lowest rating wins, and then the leftmost hole.
 * A hole that is higher up or smaller must never get a higher rating.
 */
export type FitRule = (hole: Rect, width: number, height: number) => number;

interface Entry<Hole> extends Rect {
  readonly hole: Hole;
  /** Its place in the list that the index stands for. */
  readonly serial: number;
}

function axisOf(keyOf: (rect: Rect) => number): Axis<Entry<unknown>> {
  return (a: Entry<unknown>, b: Entry<unknown>): number => keyOf(a) - keyOf(b) || a.serial - b.serial;
}

const BY_PLACE: readonly Axis<Entry<unknown>>[] = [
  axisOf(({ x }) => x),
  axisOf(({ y }) => y),
  axisOf(({ x, width }) => x + width),
  axisOf(({ y, height }) => y + height),
];
const BY_SIZE: readonly Axis<Entry<unknown>>[] = [
  axisOf(({ width }) => width),
  axisOf(({ height }) => height),
];

/** Stands for a long list of holes, and gives the answers that going through it would. */
export class HoleIndex<Hole extends Rect> {
  private serial: number = 0;
  private readonly byPlace: HoleTree<Entry<Hole>>;
  private readonly bySize: HoleTree<Entry<Hole>>;

  constructor(holes: readonly Hole[]) {
    const entries = holes.map((hole) => this.entryOf(hole));
    this.byPlace = new HoleTree<Entry<Hole>>(BY_PLACE, [...entries]);
    this.bySize = new HoleTree<Entry<Hole>>(BY_SIZE, entries);
  }

  get count(): number {
    return this.bySize.count;
  }

  /** No hole is larger. */
  get mostArea(): number {
    return this.bySize.extremes.mostWidth * this.bySize.extremes.mostHeight;
  }

  /** Of equals, the first in the list. */
  bestFor({ width, height }: Size, rule: FitRule): Hole | undefined {
    let best: Entry<Hole> | undefined;
    let bestRating = Infinity;
    const leastRating = ({ x, y, leastWidth, leastHeight, mostWidth, mostHeight }: Extremes): number => {
      if (mostWidth < width || mostHeight < height) return Infinity;
      const ideal = { x, y, width: Math.max(width, leastWidth), height: Math.max(height, leastHeight) };
      return rule(ideal, width, height);
    };
    const consider = (entry: Entry<Hole>): void => {
      if (entry.width < width || entry.height < height) return;
      const rating = rule(entry, width, height);
      if (best && (rating - bestRating || entry.x - best.x || entry.serial - best.serial) > 0) return;
      [best, bestRating] = [entry, rating];
    };
    const search = (node: HoleTree<Entry<Hole>>, least: number): void => {
      if (least > bestRating || (least === bestRating && (!best || node.extremes.x > best.x))) return;
      const inside = node.enter();
      if (!('pivot' in inside)) return inside.forEach(consider);
      const [low, high] = [leastRating(inside.low.extremes), leastRating(inside.high.extremes)];
      if (low <= high) search(inside.low, low);
      search(inside.high, high);
      if (low > high) search(inside.low, low);
    };
    search(this.bySize, leastRating(this.bySize.extremes));
    return best?.hole;
  }

  /**
   * Replaces the holes that overlap or touch the rectangle. `change` gets them in the order of the list, and returns
   * those that stay along with new ones, which go to the end of the list.
   */
  changeAround({ x, y, width, height }: Rect, change: (holes: Hole[]) => readonly Hole[]): void {
    const reaches = (left: number, top: number, right: number, bottom: number): boolean =>
      left <= x + width && x <= right && top <= y + height && y <= bottom;
    const before = this.byPlace
      .collect((it) => reaches(it.x, it.y, it.right, it.bottom))
      .filter((it) => reaches(it.x, it.y, it.x + it.width, it.y + it.height))
      .sort((a, b) => a.serial - b.serial);
    const after = new Set(change(before.map(({ hole }) => hole)));
    for (const entry of before) if (!after.delete(entry.hole)) this.include(entry, false);
    for (const hole of after) this.include(this.entryOf(hole), true);
  }

  private entryOf(hole: Hole): Entry<Hole> {
    const { x, y, width, height } = hole;
    return { x, y, width, height, hole, serial: this.serial++ };
  }

  private include(entry: Entry<Hole>, isMember: boolean): void {
    this.byPlace.include(entry, isMember);
    this.bySize.include(entry, isMember);
  }
}
