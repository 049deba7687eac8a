import { arrangeAppended } from './arrangers/append';
import { addTo, type Box, type Pages, type PlacedBox } from './box';
import { arrangeCompact } from './arrangers/compact';
import { arrangeInGaps } from './arrangers/fill';
import { arrangeGrid } from './arrangers/grid';
import type { PackJob, PackResult } from './pack-job';
import { fitsPage } from './page-rules';
import { PageSpace } from './page-space';
import { arrangeRows } from './arrangers/rows';
import type { Arranger } from './sheet-task';
import { assertValidPage } from './validate';
import { stepsFor, WorkMeter, type Steps } from './work-meter';

export function pack(job: PackJob): PackResult {
  const steps = packSteps(job);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Yields every few milliseconds. After `next(true)` it finishes promptly with the best layout so far. */
export function* packSteps(job: PackJob): Steps<PackResult> {
  const space = new PageSpace(job.rules);
  const fixed = new Map<number, PlacedBox[]>();
  for (const [index, item] of job.items.entries()) {
    if (item.fixed) addTo(fixed, item.fixed.page, space.placedAt(item, index, item.fixed));
  }
  const boxes = freeBoxes(job, space, false);
  const spots = job.items.map((item) => item.fixed);
  if (boxes.length === 0) return { spots };

  const arrange = arrangerFor(job);
  const isSearch = arrange === arrangeCompact || arrange === arrangeInGaps;
  const turnable = isSearch && job.items.some((item) => item.canRotate) ? freeBoxes(job, space, true) : [];
  const triesTurning = turnable.some((box) => box.canRotate);
  const steps = stepsFor(job.effort, boxes.length);
  const task = { boxes, fixed, space, steps, meter: new WorkMeter(triesTurning ? 2 * steps : steps) };
  let pages = yield* arrange(task);
  // The upright search is the very one that runs without rotation, so allowing it can only help.
  if (triesTurning && !task.meter.isStopped) {
    const turned = yield* arrange({ ...task, boxes: turnable });
    if (isSmaller(turned, pages, fixed, space)) pages = turned;
  }

  for (const [page, placed] of pages) {
    assertValidPage(placed, fixed.get(page) ?? [], space.bin);
    for (const one of placed) spots[one.box.index] = space.spotOf(one, job.items[one.box.index], page);
  }
  if (boxes.some((box) => !spots[box.index])) throw new Error('The packer lost a sprite.');
  return { spots };
}

function arrangerFor({ mode, layout, columns }: PackJob): Arranger {
  if (mode === 'append') return arrangeAppended;
  if (layout === 'grid') return (task) => arrangeGrid(task, columns, mode === 'fill');
  if (mode === 'fill') return arrangeInGaps;
  return layout === 'rows' ? arrangeRows : arrangeCompact;
}

/** An item that fits only on its side is turned here, once and for all. */
function freeBoxes({ items, rules }: PackJob, space: PageSpace, mayTurn: boolean): Box[] {
  const boxes: Box[] = [];
  for (const [index, item] of items.entries()) {
    if (item.fixed) continue;
    const isUpright = fitsPage(item, false, rules);
    if (!isUpright && !fitsPage(item, item.canRotate, rules)) continue;
    boxes.push(space.boxOf(item, index, !isUpright, mayTurn && item.canRotate && item.width !== item.height));
  }
  return boxes;
}

/** Better in the number of pages or in their area, and worse in neither. */
function isSmaller(a: Pages, b: Pages, fixed: Pages, space: PageSpace): boolean {
  const [first, second] = [a, b].map((pages) => {
    let count = 0;
    let area = 0;
    for (const page of new Set([...pages.keys(), ...fixed.keys()])) {
      count = Math.max(count, page + 1);
      area += space.pageAreaOf(space.reachOf([...(pages.get(page) ?? []), ...(fixed.get(page) ?? [])]));
    }
    return { count, area };
  });
  if (first.count === second.count) return first.area < second.area;
  return first.count < second.count && (!space.rules.shrinkToFit || first.area <= second.area);
}
