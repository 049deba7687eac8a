import { arrangeCompact } from './arrange-compact';
import { byArea, withoutPlaced, type Box, type BoxRect, type Pages } from './box';
import { bestShortSideFit, FreeSpace, smallestOf } from './free-space';
import { fillHoles } from './max-rects';
import type { SheetTask } from './page-space';
import type { Steps } from './work-meter';

/** Fills the holes of the existing pages first. Pages grow or are added only for the boxes that remain. */
export function* arrangeInHoles(task: SheetTask): Steps<Pages> {
  const { space, meter } = task;
  const inHoles = new Map<number, readonly BoxRect[]>();
  let left = task.boxes.toSorted(byArea);
  for (const [page, fixed] of [...task.fixed].sort(([a], [b]) => a - b)) {
    const boxes = left.filter(mayJoin(fixed, task.fixed.size));
    if (boxes.length === 0) continue;
    const bin = space.binOf(space.pageOf(space.reachOf(fixed)));
    const holes = yield* meter.run(FreeSpace.holesAround(fixed, bin, smallestOf(boxes)));
    const placed = wholeGroups(yield* meter.run(fillHoles(boxes, holes, bin, bestShortSideFit, false)), left);
    inHoles.set(page, placed);
    left = withoutPlaced(left, placed);
  }
  const grown = yield* arrangeCompact({ ...task, boxes: left, fixed: merged(task.fixed, inHoles) });
  return merged(inHoles, grown);
}

/** With several pages, a box in a group may take a hole only on a page that has others of that group. */
function mayJoin(fixed: readonly BoxRect[], pageCount: number): (box: Box) => boolean {
  const groups = new Set(fixed.map(({ box }) => box.group));
  const subgroups = new Set(fixed.map(({ box }) => box.subgroup));
  return ({ group, subgroup }) =>
    pageCount === 1 || (subgroup >= 0 ? subgroups.has(subgroup) : group < 0 || groups.has(group));
}

/** Drops the boxes of each group or subgroup that found holes for only some of its members. */
function wholeGroups(placed: readonly BoxRect[], boxes: readonly Box[]): readonly BoxRect[] {
  const unplaced = withoutPlaced(boxes, placed);
  const groups = new Set(unplaced.map(({ group }) => group).filter((group) => group >= 0));
  const subgroups = new Set(unplaced.map(({ subgroup }) => subgroup).filter((subgroup) => subgroup >= 0));
  return placed.filter(({ box }) => !groups.has(box.group) && !subgroups.has(box.subgroup));
}

function merged(first: Pages, second: Pages): Pages {
  const pages = new Map(first);
  for (const [page, placed] of second) pages.set(page, [...(first.get(page) ?? []), ...placed]);
  return pages;
}
