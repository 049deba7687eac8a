import { addTo } from '../data/group-by';
import { arrangeCompact } from './arrange-compact';
import { arrangeInHoles } from './arrange-in-holes';
import { arrangeAppended, arrangeGrid, arrangeRows } from './arrange-in-order';
import { type Box, type BoxRect, type Pages } from './box';
import type { PackJob, PackResult } from './pack-job';
import { fitsPage } from './page-rules';
import { PageSpace, type Arranger } from './page-space';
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
  const fixed = new Map<number, BoxRect[]>();
  for (const [index, item] of job.items.entries()) {
    if (item.fixed) addTo(fixed, item.fixed.page, space.rectOf(item, index, item.fixed));
  }
  const boxes = freeBoxes(job, space, false);
  const placements = job.items.map((item) => item.fixed);
  if (boxes.length === 0) return { placements };

  const arrange = arrangerFor(job);
  const isSearch = arrange === arrangeCompact || arrange === arrangeInHoles;
  const rotatable = isSearch && job.items.some((item) => item.canRotate) ? freeBoxes(job, space, true) : [];
  const triesRotation = rotatable.some((box) => box.canRotate);
  const steps = stepsFor(job.effort, boxes.length);
  const task = { boxes, fixed, space, steps, meter: new WorkMeter(triesRotation ? 2 * steps : steps) };
  let pages = yield* arrange(task);
  // The upright layout is kept unless rotation beats it, so allowing rotation never makes a sheet larger.
  if (triesRotation && !task.meter.isStopped) {
    const rotated = yield* arrange({ ...task, boxes: rotatable });
    if (isSmaller(rotated, pages, fixed, space)) pages = rotated;
  }

  for (const [page, placed] of pages) {
    assertValidPage(placed, fixed.get(page) ?? [], space.maxBin);
    for (const rect of placed)
      placements[rect.box.index] = space.placementOf(rect, job.items[rect.box.index], page);
  }
  if (boxes.some((box) => !placements[box.index])) throw new Error('The packer lost a sprite.');
  return { placements };
}

function arrangerFor({ mode, layout, columns }: PackJob): Arranger {
  if (mode === 'append') return arrangeAppended;
  if (layout === 'grid') return (task) => arrangeGrid(task, columns, mode === 'fill');
  if (mode === 'fill') return arrangeInHoles;
  return layout === 'rows' ? arrangeRows : arrangeCompact;
}

/** A box for each item that is not fixed and fits a page. An item that fits only rotated gets a rotated box. */
function freeBoxes({ items, rules }: PackJob, space: PageSpace, mayRotate: boolean): Box[] {
  const boxes: Box[] = [];
  for (const [index, item] of items.entries()) {
    if (item.fixed) continue;
    const isUpright = fitsPage(item, false, rules);
    if (!isUpright && !fitsPage(item, item.canRotate, rules)) continue;
    boxes.push(
      space.boxOf(item, index, !isUpright, mayRotate && item.canRotate && item.width !== item.height),
    );
  }
  return boxes;
}

/** True when `a` beats `b` in the number of pages or in their total area, and loses in neither. */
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
