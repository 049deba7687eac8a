import { MaxRectsBin, Rectangle } from 'maxrects-packer/dist/maxrects-packer.mjs';
import { turned, type Rect, type Size } from '../geometry';
import { placeAt, type Box, type BoxRect } from './box';
import { HoleIndex, type FitRule } from './hole-index';
import type { Work } from './work-meter';

const STEPS_PER_CHANGE = 12;
const HOLES_PER_STEP = 12;
/** An index of the holes pays for itself once a list this long has been searched this often. */
const LONG_LIST = 600;
const SEARCHES_BEFORE_INDEX = 100;

export const bottomLeft: FitRule = (hole, _width, height) => hole.y + height;
export const bestShortSideFit: FitRule = (hole, width, height) =>
  Math.min(hole.width - width, hole.height - height);

/**
 * The one adapter for maxrects-packer. It keeps the free part of a bin as holes: the largest empty
 * rectangles, which may overlap. One box in a corner leaves two:
 *
 *     ┌─────┬───────┐
 *     │ box │   A   │    A is the full height to the right of the box,
 *     ├─────┼───────┤    B the full width below it.
 *     │  B  │ A + B │
 *     └─────┴───────┘
 *
 * The library's own sizing (`smart`, `pot`) stays off, since it makes sprites overlap.
 */
export class FreeSpace extends MaxRectsBin {
  /** The rectangle being taken. `findNode` hands it to the library, which would otherwise choose a position. */
  private target: Rectangle | undefined;
  private newHoles: number = 0;
  /** The holes that touch the last rectangle taken. Only these can contain one of the new holes. */
  private neighbours: Rectangle[] = [];
  /** Once there is an index, it has the holes, and the library is given only those around each box. */
  private index: HoleIndex<Rectangle> | undefined;
  private longSearches: number = 0;

  /** Holes that cannot hold `smallest` are dropped, which keeps the list short. */
  constructor(
    bin: Size,
    private readonly smallest: Size,
    holes: readonly Rect[] = [{ x: 0, y: 0, ...bin }],
  ) {
    super(bin.width, bin.height, 0, { smart: false, pot: false });
    this.freeRects = [];
    for (const { x, y, width, height } of holes) {
      const hole = new Rectangle(Math.min(width, bin.width - x), Math.min(height, bin.height - y), x, y);
      if (this.isUseful(hole)) this.freeRects.push(hole);
    }
  }

  /** The holes that `taken` leave in a bin. */
  static *holesAround(taken: readonly Rect[], bin: Size, smallest: Size): Work<Rect[]> {
    const space = new FreeSpace(bin, smallest);
    const passed: Rect[] = [];
    for (const rect of taken.toSorted((a, b) => a.y - b.y)) {
      // Going downwards, a hole that ends above this rectangle is final and needs no more checks.
      const open: Rectangle[] = [];
      for (const hole of space.freeRects) (hole.y + hole.height <= rect.y ? passed : open).push(hole);
      space.freeRects = open;
      space.take(rect);
      yield space.stepsPerChange;
    }
    return [...passed, ...space.freeRects];
  }

  get stepsPerChange(): number {
    return STEPS_PER_CHANGE + Math.floor((this.index?.count ?? this.freeRects.length) / HOLES_PER_STEP);
  }

  /** No hole is larger. */
  get mostArea(): number {
    return this.index?.mostArea ?? this.freeRects.reduce((most, hole) => Math.max(most, hole.area()), 0);
  }

  holds(size: Size): boolean {
    return this.bestHole(size, bestShortSideFit) !== undefined;
  }

  insert(box: Box, rule: FitRule): BoxRect | undefined {
    if (this.freeRects.length > LONG_LIST && ++this.longSearches > SEARCHES_BEFORE_INDEX) {
      this.index ??= new HoleIndex(this.freeRects.splice(0));
    }
    let best: BoxRect | undefined;
    let bestRating = Infinity;
    for (let turns = 0; turns <= Number(box.canRotate); turns++) {
      const size = turned(box, turns === 1);
      const hole = this.bestHole(size, rule);
      if (!hole) continue;
      const rating = rule(hole, size.width, size.height);
      if (best && (rating - bestRating || hole.x - best.x) >= 0) continue;
      best = placeAt(box, hole.x, hole.y, turns === 1);
      bestRating = rating;
    }
    if (best) this.take(best);
    return best;
  }

  protected override findNode(): Rectangle | undefined {
    return this.target;
  }

  protected override splitNode(hole: Rectangle, used: Rectangle): boolean {
    if (!touches(hole, used)) return false;
    const before = this.freeRects.length;
    const isSplit = super.splitNode(hole, used);
    this.newHoles += this.freeRects.length - before;
    if (!isSplit) this.neighbours.push(hole);
    return isSplit;
  }

  /** Drops holes that lie inside others. The library compares every pair; only new holes can be redundant. */
  protected override pruneFreeList(): void {
    const holes = this.freeRects.splice(this.freeRects.length - this.newHoles);
    this.newHoles = 0;
    // Largest first, so that whatever contains a hole is already in the list.
    for (const added of holes.filter((each) => this.isUseful(each)).sort((a, b) => b.area() - a.area())) {
      if (this.neighbours.some((hole) => hole.contain(added))) continue;
      this.neighbours.push(added);
      this.freeRects.push(added);
    }
    this.neighbours = [];
  }

  private bestHole(size: Size, rule: FitRule): Rect | undefined {
    if (this.index) return this.index.bestFor(size, rule);
    const { width, height } = size;
    let best: Rect | undefined;
    let bestRating = Infinity;
    for (const hole of this.freeRects) {
      if (hole.width < width || hole.height < height) continue;
      const rating = rule(hole, width, height);
      if (best && (rating - bestRating || hole.x - best.x) >= 0) continue;
      best = hole;
      bestRating = rating;
    }
    return best;
  }

  private take({ x, y, width, height }: Rect): void {
    this.target = new Rectangle(width, height, x, y);
    if (!this.index) return void this.add({ x, y, width, height });
    this.index.changeAround(this.target, (holes) => {
      this.freeRects = holes;
      this.add({ x, y, width, height });
      return this.freeRects;
    });
  }

  private isUseful(hole: Size): boolean {
    return hole.width >= this.smallest.width && hole.height >= this.smallest.height;
  }
}

function touches(a: Rectangle, b: Rectangle): boolean {
  return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;
}

/** The least width and the least height that any of the boxes can have. */
export function smallestOf(boxes: readonly Box[]): Size {
  let width = Infinity;
  let height = Infinity;
  for (const box of boxes) {
    width = Math.min(width, box.width, box.canRotate ? box.height : Infinity);
    height = Math.min(height, box.height, box.canRotate ? box.width : Infinity);
  }
  return { width, height };
}
