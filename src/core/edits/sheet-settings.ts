import { boundsOf, formatSize, type Size } from '../geometry';
import { groupBy } from '../group-by';
import { arrangeNow, markOutdated, reflow } from '../layout/layout-state';
import { sharedRectKey } from '../layout/merged-sprites';
import { pageExtents, placementsOf } from '../layout/pages';
import { LIMITS } from '../limits';
import type { ExportTarget } from '../model/export-target';
import type { PackingSettings } from '../model/packing-settings';
import { footprint, withPlacements } from '../model/placements';
import type { Sheet, SheetSettings } from '../model/sheet';
import { settingsFaults } from '../model/validate-settings';
import { inputError } from '../notice';
import { legalSideDown, legalSizeUp } from '../packing/page-rules';
import { patched, sameData } from '../same-data';
import { withParts } from './edit';
import { unplace } from './place-sprites';

export type SettingsChange = Partial<Omit<SheetSettings, 'packing'>> & {
  readonly packing?: Partial<PackingSettings>;
};

/** Of the alpha modes only `keep` matters here, as it tells apart images that are otherwise duplicates. */
function layoutInputs({ packing: { keepPositions, alpha, ...packing } }: Sheet): object {
  return { ...packing, keepHidden: alpha === 'keep' };
}

function withLayoutFollowing(before: Sheet, after: Sheet): Sheet {
  if (!after.autoArrange)
    return after.layoutState === 'outdated' ? { ...after, layoutState: 'current' } : after;
  const smaller = after.width < before.width || after.height < before.height;
  if (smaller || !sameData(layoutInputs(before), layoutInputs(after))) return arrangeNow(after);
  const resized = after.width !== before.width || after.height !== before.height;
  const freed = before.packing.keepPositions && !after.packing.keepPositions;
  if (resized || after.shrinkToFit !== before.shrinkToFit || !before.autoArrange) return reflow(after);
  return freed ? markOutdated(after) : after;
}

export function changeSettings(sheet: Sheet, { packing = {}, ...change }: SettingsChange): Sheet {
  const name = (change.name ?? sheet.name).normalize('NFC').trim();
  const next = patched(sheet, { ...change, name, packing: patched(sheet.packing, packing) });
  const [fault] = settingsFaults(next).values();
  if (fault) throw inputError('bad-setting', fault);
  return next === sheet ? sheet : withLayoutFollowing(sheet, next);
}

export function setTargets(sheet: Sheet, targets: readonly ExportTarget[]): Sheet {
  return patched(sheet, { targets });
}

export function canCrop(sheet: Sheet): boolean {
  return !sheet.shrinkToFit && placementsOf(sheet).some(Boolean);
}

/** Never arranges: shifts each page's sprites together and sets the smallest legal size that holds every page. */
export function crop(sheet: Sheet): Sheet {
  if (!canCrop(sheet)) return sheet;
  const margin = sheet.packing.border + sheet.packing.extrude;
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
  const gap = packing.padding + 2 * packing.extrude;
  const distinct = groupBy(placementsOf(sheet), (it) => sharedRectKey(it) ?? it).values();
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
  const list = placementsOf(sheet);
  const overflow = [...list.keys()].filter((index) => (list[index]?.page ?? 0) > 0);
  return reflow(unplace({ ...sheet, ...size }, overflow));
}
