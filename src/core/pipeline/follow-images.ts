import { withParts } from '../edits/edit';
import { unplace } from '../edits/place-sprites';
import type { Size } from '../geometry';
import { groupBy } from '../data/group-by';
import { arrangeNow } from '../layout/layout-state';
import { mergedGroups, withMerged } from '../layout/merged-sprites';
import { grownOverlaps } from '../layout/overlaps';
import { pageRulesOf, placementsOf } from '../layout/pages';
import { shownPlacements } from '../layout/shown-placements';
import { withPlacements } from '../model/placements';
import type { Sheet } from '../model/sheet';
import { fitsPage } from '../packing/page-rules';
import type { SourceTable } from '../sources/source-table';
import { mayRotate, spriteImages } from '../sources/sprite-images';

/** Of merged sprites that are no longer alike, those whose files changed last have to leave. */
function formerDuplicates(sheet: Sheet, table: SourceTable): number[] {
  const images = spriteImages(sheet, table);
  const lastChange = (indices: readonly number[]): number =>
    indices.reduce((least, index) => {
      const info = table.sources.get(sheet.sprites[index].source);
      return Math.min(least, (info?.status === 'ok' && info.revision) || 0);
    }, Infinity);
  return mergedGroups(sheet).flatMap((group) => {
    const alike = [...groupBy(group, (index) => images[index]?.hash).values()];
    return alike
      .sort((a, b) => lastChange(a) - lastChange(b) || b.length - a.length)
      .slice(1)
      .flat();
  });
}

function outgrown(sheet: Sheet, table: SourceTable): number[] {
  const images = spriteImages(sheet, table);
  return placementsOf(sheet).flatMap((old, index) => {
    const sprite = sheet.sprites[index];
    if (!old) return [];
    const now = images[index]?.box ?? old;
    const grew = now.width > old.width || now.height > old.height;
    const mustTurn = old.rotated && !mayRotate(sprite, sheet.packing, table);
    return mustTurn || (grew && sheet.autoArrange && !sprite.pinned) ? index : [];
  });
}

/** A hand-placed sprite that grew into another keeps its old size on record, which marks the overlap as an error. */
function withCurrentSizes(sheet: Sheet, table: SourceTable): Sheet {
  const stored = placementsOf(sheet);
  const shown = shownPlacements(sheet, table);
  const resized = [...shown.entries()].filter(([index, now]) => now !== stored[index]);
  if (resized.length === 0) return sheet;
  const blocked = new Set(withMerged(sheet, grownOverlaps(stored, shown).keys()));
  const free = resized.filter(([index]) => !blocked.has(index));
  return withParts(sheet, { placements: withPlacements(sheet.placements, free) });
}

/** In a grid every cell is as large as the largest image, so a new largest moves them all. */
function cellsChange(sheet: Sheet, table: SourceTable): boolean {
  if (!sheet.autoArrange || sheet.packing.layout !== 'grid') return false;
  const stored = placementsOf(sheet);
  const rules = pageRulesOf(sheet);
  const wanted = spriteImages(sheet, table).map((image, index) => image?.box ?? stored[index]);
  const largest = (sizes: readonly (Size | undefined)[], side: 'width' | 'height'): number =>
    sizes.reduce((most, size) => Math.max(most, size && fitsPage(size, false, rules) ? size[side] : 0), 0);
  return (['width', 'height'] as const).some((side) => largest(wanted, side) !== largest(stored, side));
}

/** Brings the placements in line with the measured images; a sprite that has to move loses its place. */
export function followImages(sheet: Sheet, table: SourceTable): Sheet {
  const leaving = [...formerDuplicates(sheet, table), ...outgrown(sheet, table)];
  const followed = withCurrentSizes(leaving.length > 0 ? unplace(sheet, leaving) : sheet, table);
  return cellsChange(sheet, table) ? arrangeNow(followed) : followed;
}
