import { areaOf } from '../geometry';
import { byArea, type Box, type BoxRect, type Pages } from './box';
import { bottomLeft, FreeSpace, smallestOf } from './free-space';
import type { SheetTask } from './page-space';
import type { Steps, Work } from './work-meter';

/**
 * Adding to a layout may open a page although a gap would do: appending never looks back, and a group looks only
 * at the pages that have others of it. This gives up each new page, from the last on, whose boxes all find gaps.
 * With `keepsGroups`, a page that holds a group is given up only for the gaps of one other page.
 */
export function* intoGaps(task: SheetTask, arranged: Pages, keepsGroups: boolean): Steps<Pages> {
  const pages = new Map(arranged);
  const lastOf = (all: Pages): number => [...all.keys()].reduce((most, page) => Math.max(most, page), 0);
  for (let last = lastOf(pages); last > lastOf(task.fixed); last--) {
    const boxes = (pages.get(last) ?? []).map(({ box }) => box).sort(byArea);
    const isWhole = keepsGroups && boxes.some(({ group, subgroup }) => group >= 0 || subgroup >= 0);
    const found = yield* task.meter.run(gapsFor(boxes, task, pages, last, isWhole));
    if (!found) break;
    pages.delete(last);
    for (const [page, placed] of found) pages.set(page, [...(pages.get(page) ?? []), ...placed]);
  }
  return pages;
}

/** Places for all the boxes on the first `count` pages, or undefined. */
function* gapsFor(
  boxes: readonly Box[],
  { fixed, space }: SheetTask,
  pages: Pages,
  count: number,
  isWhole: boolean,
): Work<Pages | undefined> {
  const found = new Map<number, BoxRect[]>();
  const smallest = smallestOf(boxes);
  const leastRoom = isWhole ? areaOf(boxes) : areaOf(boxes.slice(-1));
  let waiting = boxes;
  for (let page = 0; page < count && waiting.length > 0; page++) {
    const added = pages.get(page) ?? [];
    // Fixed boxes may overlap, so only the others tell how much room is left at most.
    if (areaOf([space.maxBin]) - areaOf(added) < leastRoom) continue;
    const holes = yield* FreeSpace.holesAround(
      [...(fixed.get(page) ?? []), ...added],
      space.maxBin,
      smallest,
    );
    if (holes.length === 0) continue;
    const free = new FreeSpace(space.maxBin, smallest, holes);
    const placed: BoxRect[] = [];
    const left: Box[] = [];
    for (const box of waiting) {
      const rect = free.insert(box, bottomLeft);
      if (rect) placed.push(rect);
      else left.push(box);
      yield free.stepsPerChange;
    }
    if (isWhole && left.length > 0) continue;
    found.set(page, placed);
    waiting = left;
  }
  return waiting.length === 0 ? found : undefined;
}
