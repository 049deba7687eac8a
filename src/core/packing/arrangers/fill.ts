import { withoutPlaced, type Box, type Pages, type PlacedBox } from '../box';
import { arrangeCompact } from './compact';
import { FreeSpace, smallestOf, snuggest } from '../search/free-space';
import type { SheetTask } from '../sheet-task';
import { byArea } from '../search/size-orders';
import { fillHoles } from '../search/strategies/max-rects';
import type { Steps } from '../work-meter';

/** Uses the gaps inside the pages as they are, and only then lets pages grow. */
export function* arrangeInGaps(task: SheetTask): Steps<Pages> {
  const { space, meter } = task;
  const inGaps = new Map<number, readonly PlacedBox[]>();
  let left = task.boxes.toSorted(byArea);
  for (const [page, fixed] of [...task.fixed].sort(([a], [b]) => a - b)) {
    const boxes = left.filter(mayJoin(fixed, task.fixed.size));
    if (boxes.length === 0) continue;
    const frame = space.binOf(space.pageOf(space.reachOf(fixed)));
    const holes = yield* meter.run(FreeSpace.holesAround(fixed, frame, smallestOf(boxes)));
    const placed = wholeTies(yield* meter.run(fillHoles(boxes, holes, frame, snuggest, false)), left);
    inGaps.set(page, placed);
    left = withoutPlaced(left, placed);
  }
  const grown = yield* arrangeCompact({ ...task, boxes: left, fixed: merged(task.fixed, inGaps) });
  return merged(inGaps, grown);
}

/** With several pages, a box that is tied to others takes a gap only on a page that has some of them. */
function mayJoin(fixed: readonly PlacedBox[], pageCount: number): (box: Box) => boolean {
  const groups = new Set(fixed.map(({ box }) => box.group));
  const subgroups = new Set(fixed.map(({ box }) => box.subgroup));
  return ({ group, subgroup }) =>
    pageCount === 1 || (subgroup >= 0 ? subgroups.has(subgroup) : group < 0 || groups.has(group));
}

/** Drops the boxes whose group or subgroup found gaps for only some of its members. */
function wholeTies(placed: readonly PlacedBox[], boxes: readonly Box[]): readonly PlacedBox[] {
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
