import { areaOf } from '../../geometry';
import { type Box, type Pages, type PlacedBox } from '../box';
import { BoxQueue } from './box-queue';
import { formBundles, placeBundles, type Bundle } from './bundles';
import { searchPage } from '../search/search-page';
import type { SheetTask } from '../sheet-task';
import type { Steps } from '../work-meter';

/** A page that may be the last gets at least this share of the steps, since only it can shrink. */
const LAST_PAGE_SHARE = 0.25;

/** Fills page after page as full as it can, and makes the last as small as it can. */
export function* arrangeCompact(task: SheetTask): Steps<Pages> {
  const binArea = task.space.bin.width * task.space.bin.height;
  const totalArea = areaOf(task.boxes);
  const pages = new Map<number, readonly PlacedBox[]>();
  const stepsFor = (area: number, leastShare: number = 0): number =>
    task.steps * Math.max(leastShare, Math.min(area, binArea) / totalArea);

  // Ties between boxes cost nothing as long as one page holds everything.
  const hasOnePage = totalArea <= binArea && [...task.fixed.keys()].every((page) => page === 0);
  const together = hasOnePage
    ? yield* searchPage(task, { boxes: task.boxes, fixed: task.fixed.get(0) ?? [], steps: task.steps })
    : undefined;
  if (together?.length === task.boxes.length) return pages.set(0, together);

  const formed = yield* formBundles(task);
  const queue = new BoxQueue(formed.loose, binArea);
  let bundles = formed.bundles;
  for (let page = 0; bundles.length > 0 || queue.area > 0; page++) {
    const fixed = task.fixed.get(page) ?? [];
    const loose = queue.offer();
    const area = bundles.reduce((sum, bundle) => sum + bundle.area, queue.area);
    let placed = page === 0 ? together : undefined;
    if (!placed && area <= binArea && bundles.every(({ home }) => home <= page)) {
      const boxes = [...bundles.flatMap((bundle) => bundle.boxes), ...loose];
      const share = page > 0 && fixed.length === 0 ? LAST_PAGE_SHARE : 0;
      placed = yield* searchPage(task, { boxes, fixed, steps: stepsFor(area, share) });
    }
    if (!placed || splitsAny(bundles, placed)) {
      placed = yield* fillPage(task, page, bundles, loose, stepsFor(area));
    }
    pages.set(page, placed);
    queue.remove(placed);
    const done = new Set(placed.map(({ box }) => box));
    bundles = bundles.filter((bundle) => !done.has(bundle.boxes[0]));
  }
  return pages;
}

function splitsAny(bundles: readonly Bundle[], placed: readonly PlacedBox[]): boolean {
  const done = new Set(placed.map(({ box }) => box));
  return bundles.some(({ boxes }) => boxes.some((box) => done.has(box) !== done.has(boxes[0])));
}

/** Whole bundles first, then loose boxes in the room that they leave. */
function* fillPage(
  task: SheetTask,
  page: number,
  bundles: readonly Bundle[],
  loose: readonly Box[],
  steps: number,
): Steps<readonly PlacedBox[]> {
  const fixed = task.fixed.get(page) ?? [];
  const tied = yield* placeBundles(task, bundles, page);
  const around = yield* searchPage(task, { boxes: loose, fixed: [...fixed, ...tied], steps });
  if (tied.length === 0 || around.length < loose.length) return [...tied, ...around];
  // Nothing more waits for this page, so it may shrink.
  const boxes = [...tied, ...around].map(({ box }) => box);
  const tight = yield* searchPage(task, { boxes, fixed, steps });
  return tight.length === boxes.length ? tight : [...tied, ...around];
}
