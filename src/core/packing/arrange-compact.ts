import { areaOf } from '../geometry';
import { byArea, withoutPlaced, type Box, type BoxRect, type Pages } from './box';
import { BundleQueue, type Bundle } from './bundle-queue';
import { formBundles, loneBundle, placeBundles } from './bundles';
import type { SheetTask } from './page-space';
import { spread } from '../random';
import { searchPage } from './strategies';
import type { Steps } from './work-meter';

/** A page that may be the last gets at least this share of the steps, since only it can shrink. */
const LAST_PAGE_SHARE = 0.25;
/**
 * A page chooses from a sample of at least this many boxes and this many pages of area.
 * Offering every box to every page would take quadratic time.
 */
const SAMPLE_BOXES = 400;
const SAMPLE_PAGES = 3;
/** A large box covers at least this share of a page. */
const LARGE_SHARE = 1 / 16;

/** Fills page after page as full as it can, and makes the last as small as it can. */
export function arrangeCompact(task: SheetTask): Steps<Pages> {
  return fillPages(task, Infinity);
}

/** Bundles go first, and may leave no room for a large loose box. Here such boxes take their turn among them. */
export function arrangeLargeFirst(task: SheetTask): Steps<Pages> {
  return fillPages(task, LARGE_SHARE * areaOf([task.space.maxBin]));
}

function* fillPages(task: SheetTask, largeArea: number): Steps<Pages> {
  const binArea = task.space.maxBin.width * task.space.maxBin.height;
  const totalArea = areaOf(task.boxes);
  const pages = new Map<number, readonly BoxRect[]>();
  const stepsFor = (area: number, leastShare: number = 0): number =>
    task.steps * Math.max(leastShare, Math.min(area, binArea) / totalArea);

  // Groups can be ignored when all the boxes fit on one page, so that is tried first.
  const hasOnePage = totalArea <= binArea && [...task.fixed.keys()].every((page) => page === 0);
  const together = hasOnePage
    ? yield* searchPage(task, { boxes: task.boxes, fixed: task.fixed.get(0) ?? [], steps: task.steps })
    : undefined;
  if (together?.length === task.boxes.length) return pages.set(0, together);

  const formed = yield* formBundles(task);
  const isLarge = (box: Box): boolean => box.width * box.height >= largeArea;
  const queue = new BoxQueue(
    formed.loose.filter((box) => !isLarge(box)),
    binArea,
  );
  const bundles = new BundleQueue([...formed.bundles, ...formed.loose.filter(isLarge).map(loneBundle)]);
  for (let page = 0; bundles.all.size > 0 || queue.area > 0; page++) {
    const fixed = task.fixed.get(page) ?? [];
    const loose = queue.offer();
    const area = bundles.area + queue.area;
    let placed = page === 0 ? together : undefined;
    if (!placed && area <= binArea && [...bundles.all].every(({ home }) => home <= page)) {
      const boxes = [...[...bundles.all].flatMap((bundle) => bundle.boxes), ...loose];
      const share = page > 0 && fixed.length === 0 ? LAST_PAGE_SHARE : 0;
      placed = yield* searchPage(task, { boxes, fixed, steps: stepsFor(area, share) });
    }
    if (!placed || splitsAny([...bundles.all], placed)) {
      placed = yield* fillPage(task, page, bundles, loose, stepsFor(area));
    }
    pages.set(page, placed);
    queue.remove(placed);
    bundles.finishPage(page, placed);
    if (task.meter.count(1 + (loose.length >> 4))) yield* task.meter.pause();
  }
  return pages;
}

function splitsAny(bundles: readonly Bundle[], placed: readonly BoxRect[]): boolean {
  const done = new Set(placed.map(({ box }) => box));
  return bundles.some(({ boxes }) => boxes.some((box) => done.has(box) !== done.has(boxes[0])));
}

/** Whole bundles first, then loose boxes in the room that they leave. */
function* fillPage(
  task: SheetTask,
  page: number,
  bundles: BundleQueue,
  loose: readonly Box[],
  steps: number,
): Steps<readonly BoxRect[]> {
  const fixed = task.fixed.get(page) ?? [];
  const bundled = yield* placeBundles(task, bundles, page);
  const around = yield* searchPage(task, { boxes: loose, fixed: [...fixed, ...bundled], steps });
  if (bundled.length === 0 || around.length < loose.length) return [...bundled, ...around];
  // Every loose box fits, so the page has room to spare. Packing bundles and loose boxes as one may shrink it.
  const boxes = [...bundled, ...around].map(({ box }) => box);
  const tight = yield* searchPage(task, { boxes, fixed, steps });
  return tight.length === boxes.length ? tight : [...bundled, ...around];
}

/** The boxes that still need a page. Each page is offered a fair sample of their sizes. */
class BoxQueue {
  area: number;
  private offered: Box[] = [];
  private readonly waiting: Box[];

  constructor(
    boxes: readonly Box[],
    private readonly binArea: number,
  ) {
    this.area = areaOf(boxes);
    const needsSample = boxes.length > SAMPLE_BOXES && this.area > SAMPLE_PAGES * binArea;
    this.waiting = needsSample ? interleavedBySize(boxes) : boxes.toReversed();
  }

  /** The sample for the next page. It is all the remaining boxes whenever those could fit on one page. */
  offer(): readonly Box[] {
    let area = areaOf(this.offered);
    while (this.offered.length < SAMPLE_BOXES || area <= SAMPLE_PAGES * this.binArea) {
      const box = this.waiting.pop();
      if (!box) break;
      this.offered.push(box);
      area += box.width * box.height;
    }
    return this.offered;
  }

  remove(placed: readonly BoxRect[]): void {
    const before = areaOf(this.offered);
    this.offered = withoutPlaced(this.offered, placed);
    this.area -= before - areaOf(this.offered);
  }
}

/** Orders the boxes so that any run of them has small and large ones in the same proportion as the whole. */
function interleavedBySize(boxes: readonly Box[]): Box[] {
  return boxes
    .toSorted(byArea)
    .map((box, rank) => ({ box, position: spread(rank) }))
    .sort((a, b) => b.position - a.position)
    .map(({ box }) => box);
}
