import { overlaps, turned } from '../../geometry';
import type { PackItem, PackJob, PackResult, PageRules } from '../pack-job';
import { fitsPage, pageSizeFor } from '../page-rules';
import { seededRandom } from '../../random';

const RULES: PageRules = {
  width: 4096,
  height: 4096,
  shrinkToFit: true,
  powerOfTwo: false,
  square: false,
  multipleOf: 1,
  padding: 2,
  border: 0,
  extrude: 0,
};

export function item(width: number, height: number, more: Partial<PackItem> = {}): PackItem {
  return { width, height, canRotate: false, row: 0, group: -1, subgroup: -1, ...more };
}

export function at(x: number, y: number, page = 0) {
  return { x, y, page, rotated: false };
}

export function job(
  items: readonly PackItem[],
  rules: Partial<PageRules> = {},
  more: Partial<PackJob> = {},
): PackJob {
  return {
    mode: 'repack',
    layout: 'compact',
    columns: 0,
    effort: 'normal',
    items,
    rules: { ...RULES, ...rules },
    ...more,
  };
}

export function randomItems(seed: number, count: number, least: number, most: number) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () =>
    item(least + random(most - least + 1), least + random(most - least + 1)),
  );
}

export function rectsOf({ items }: PackJob, { placements }: PackResult) {
  return placements.flatMap((placement, index) =>
    placement ? [{ ...placement, ...turned(items[index], placement.rotated), index }] : [],
  );
}

export function pageSizes(job: PackJob, result: PackResult) {
  const extents: { width: number; height: number }[] = [];
  for (const rect of rectsOf(job, result)) {
    const extent = (extents[rect.page] ??= { width: 0, height: 0 });
    extent.width = Math.max(extent.width, rect.x + rect.width);
    extent.height = Math.max(extent.height, rect.y + rect.height);
  }
  return Array.from(extents, (extent) => pageSizeFor(extent ?? { width: 0, height: 0 }, job.rules));
}

/** In percent. Each sprite and each page is counted with one padding to its right and below. */
export function occupancy(job: PackJob, result: PackResult) {
  const { padding } = job.rules;
  const area = (sizes: readonly { width: number; height: number }[]) =>
    sizes.reduce((sum, size) => sum + (size.width + padding) * (size.height + padding), 0);
  return (100 * area(job.items)) / area(pageSizes(job, result));
}

/** Every broken rule of a layout, found in page pixels and without the packer's own checks. */
export function faultsOf(job: PackJob, result: PackResult) {
  const { items, rules } = job;
  const faults: string[] = [];
  for (const [index, each] of items.entries()) {
    const placement = result.placements[index];
    if (each.fixed) {
      if (JSON.stringify(placement) !== JSON.stringify(each.fixed)) faults.push(`${index} was moved`);
    } else if (!!placement !== fitsPage(each, each.canRotate, rules))
      faults.push(`${index} is lost or too large`);
    else if (placement?.rotated && !each.canRotate) faults.push(`${index} may not rotate`);
  }
  const pages = pageSizes(job, result);
  const rects = rectsOf(job, result);
  const margin = rules.border + rules.extrude;
  const gap = rules.padding + 2 * rules.extrude;
  for (const rect of rects.filter(({ index }) => !items[index].fixed)) {
    const page = pages[rect.page];
    const slack = Math.min(
      rect.x,
      rect.y,
      page.width - rect.x - rect.width,
      page.height - rect.y - rect.height,
    );
    if (slack < margin) faults.push(`${rect.index} is off its page`);
    const zone = {
      x: rect.x - gap,
      y: rect.y - gap,
      width: rect.width + 2 * gap,
      height: rect.height + 2 * gap,
    };
    const near = rects.find((other) => other !== rect && other.page === rect.page && overlaps(zone, other));
    if (near) faults.push(`${rect.index} is too near ${near.index}`);
  }
  return faults;
}
