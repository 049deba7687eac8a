import { groupBy } from '../data/group-by';
import { boundsOf, formatSize, type Size } from '../geometry';
import { reflow } from '../layout/layout-state';
import { LIMITS } from '../limits';
import { idsOf, placedSprites, placementsOf } from '../model/placed-sprites';
import { footprint, mergeGroupOf, withPlacements } from '../model/placements';
import type { Sheet } from '../model/sheet';
import { inputError } from '../notice';
import { gapOf, legalSideDown, legalSizeUp, marginOf } from '../packing/page-rules';
import { pageExtents } from '../pages/page-sizes';
import { withParts } from './edit';
import { unplace } from './place-sprites';

export function canCrop(sheet: Sheet): boolean {
  return !sheet.shrinkToFit && placementsOf(sheet).some(Boolean);
}

/** Never arranges: shifts each page's sprites together and sets the smallest legal size that holds every page. */
export function crop(sheet: Sheet): Sheet {
  if (!canCrop(sheet)) return sheet;
  const margin = marginOf(sheet.packing);
  const list = placementsOf(sheet);
  const pages = groupBy(
    list.filter((it) => it !== undefined),
    (it) => it.page,
  );
  const corners = new Map([...pages].map(([page, placed]) => [page, boundsOf(placed.map(footprint))]));
  const shifted = list.map((it) => {
    const corner = it && corners.get(it.page);
    return corner && { ...it, x: it.x - corner.x + margin, y: it.y - corner.y + margin };
  });
  const placements = withPlacements(sheet.placements, shifted.entries());
  const extents = pageExtents({ ...sheet, placements });
  const reach = (side: keyof Size): number =>
    extents.reduce((most, it) => Math.max(most, it[side]), 0) + margin;
  const size = legalSizeUp({ width: reach('width'), height: reach('height') }, sheet.packing);
  if (Math.max(size.width, size.height) > LIMITS.side) {
    throw inputError(
      'too-large',
      `The sprites span ${formatSize(size)}, and the limit is ${LIMITS.side} px a side.`,
    );
  }
  return withParts(sheet, { ...size, placements });
}

/** A larger page that should hold all the sprites; undefined when the page is as large as it can be. */
export function grownSize(sheet: Sheet): Size | undefined {
  const { packing } = sheet;
  const gap = gapOf(packing);
  const distinct = groupBy(placementsOf(sheet), (it) => mergeGroupOf(it) ?? it).values();
  const area = [...distinct].reduce((sum, [it]) => sum + (it ? (it.width + gap) * (it.height + gap) : 0), 0);
  // Rows, grids and sprites added one after another leave far more of a page empty.
  const needed = area * (sheet.autoArrange && packing.layout === 'compact' ? 1.05 : 1.5);
  const limit = legalSideDown(LIMITS.side, packing);
  let { width, height } = sheet;
  do {
    const widen = packing.square || width <= height;
    if (packing.square || !widen) height = Math.min(limit, height * 2);
    if (widen) width = Math.min(limit, width * 2);
  } while (width * height < needed && Math.min(width, height) < limit);
  return width > sheet.width || height > sheet.height ? { width, height } : undefined;
}

/** The answer to "what does not fit went to another page": a larger page instead. */
export function growSheet(sheet: Sheet): Sheet {
  const size = grownSize(sheet);
  if (!size) return sheet;
  const overflow = idsOf(placedSprites(sheet).filter(({ placement }) => (placement?.page ?? 0) > 0));
  return reflow(unplace({ ...sheet, ...size }, overflow));
}
