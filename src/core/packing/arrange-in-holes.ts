import { groupBy } from '../data/group-by';
import { arrangeCompact } from './arrange-compact';
import { byArea, withoutPlaced, type Box, type BoxRect, type Pages } from './box';
import { bestShortSideFit, FreeSpace, smallestOf } from './free-space';
import type { SheetTask } from './page-space';
import { RankedSet } from './ranked-set';
import type { Steps, Work } from './work-meter';

/** Fills the holes of the existing pages first. Pages grow or are added only for the boxes that remain. */
export function* arrangeInHoles(task: SheetTask): Steps<Pages> {
  const { space, meter } = task;
  const inHoles = new Map<number, readonly BoxRect[]>();
  const boxes = task.boxes.toSorted(byArea);
  const smallest = smallestOf(boxes);
  const waiting = new WaitingBoxes(boxes, task.fixed.size);
  for (const [page, fixed] of [...task.fixed].sort(([a], [b]) => a - b)) {
    const offered = yield* meter.run(waiting.offerTo(fixed));
    if (offered.size === 0) continue;
    const bin = space.binOf(space.pageOf(space.reachOf(fixed)));
    const holes = yield* meter.run(FreeSpace.holesAround(fixed, bin, smallest));
    const placed = yield* meter.run(fillPage(offered, new FreeSpace(bin, smallest, holes)));
    inHoles.set(page, waiting.removeWholeGroups(placed));
  }
  const left = withoutPlaced(boxes, [...inHoles.values()].flat());
  const grown = yield* arrangeCompact({ ...task, boxes: left, fixed: merged(task.fixed, inHoles) });
  return merged(inHoles, grown);
}

/** Places the boxes from the largest on. Trying each on each page would take quadratic time, so it skips those that cannot fit. */
function* fillPage(boxes: RankedSet<Box>, free: FreeSpace): Work<BoxRect[]> {
  const placed: BoxRect[] = [];
  let box = boxes.first(() => true);
  while (box) {
    const tried = box;
    const rect = free.insert(tried, bestShortSideFit);
    if (rect) placed.push(rect);
    const most = rect ? Infinity : free.mostArea;
    // Others of this size may still fit when turned.
    const skipsSize = !rect && (tried.canRotate || !free.holds({ width: tried.height, height: tried.width }));
    box = skipsSize
      ? boxes.first((next) => byArea(tried, next) < 0 && next.width * next.height <= most)
      : boxes.after(tried);
    yield free.stepsPerChange;
  }
  return placed;
}

const LOOSE = 'loose';

function keysOf({ group, subgroup }: Box): string[] {
  return [...(subgroup < 0 ? [] : [`subgroup ${subgroup}`]), ...(group < 0 ? [] : [`group ${group}`])];
}

/** The boxes that have no hole yet. With several pages, one in a group may go only to a page that has others of it. */
class WaitingBoxes {
  private readonly offered: RankedSet<Box>;
  /** By their narrowest group. */
  private readonly byKey: Map<string, Set<Box>> = new Map();
  /** By each of their groups. */
  private readonly counts: Map<string, number> = new Map();
  private offeredKeys: ReadonlySet<string> = new Set();

  constructor(
    sorted: readonly Box[],
    private readonly pageCount: number,
  ) {
    this.offered = new RankedSet(sorted);
    for (const [key, boxes] of groupBy(sorted, (box) => this.keyOf(box))) this.byKey.set(key, new Set(boxes));
    for (const box of sorted) this.count(box, 1);
  }

  *offerTo(fixed: readonly BoxRect[]): Work<RankedSet<Box>> {
    const keys = new Set([LOOSE, ...fixed.flatMap(({ box }) => keysOf(box))]);
    for (const key of [...keys, ...this.offeredKeys]) {
      const boxes = this.byKey.get(key);
      if (!boxes || keys.has(key) === this.offeredKeys.has(key)) continue;
      for (const box of boxes) this.offered.include(box, keys.has(key));
      yield boxes.size >> 3;
    }
    this.offeredKeys = keys;
    return this.offered;
  }

  /** Takes out the boxes and returns them, but for those of a group or subgroup that found holes for only some. */
  removeWholeGroups(placed: readonly BoxRect[]): BoxRect[] {
    for (const { box } of placed) this.count(box, -1);
    const isWhole = placed.map(({ box }) => keysOf(box).every((key) => this.counts.get(key) === 0));
    for (const [index, { box }] of placed.entries()) {
      if (isWhole[index]) {
        this.offered.include(box, false);
        this.byKey.get(this.keyOf(box))?.delete(box);
      } else this.count(box, 1);
    }
    return placed.filter((_, index) => isWhole[index]);
  }

  private keyOf(box: Box): string {
    return this.pageCount === 1 ? LOOSE : (keysOf(box).at(0) ?? LOOSE);
  }

  private count(box: Box, change: number): void {
    for (const key of keysOf(box)) this.counts.set(key, (this.counts.get(key) ?? 0) + change);
  }
}

function merged(first: Pages, second: Pages): Pages {
  const pages = new Map(first);
  for (const [page, placed] of second) pages.set(page, [...(first.get(page) ?? []), ...placed]);
  return pages;
}
