import { groupBy } from '../data/group-by';
import { addSprites, type NewSprite } from '../edits/add-sprites';
import type { EditResult } from '../edits/edit';
import type { Size } from '../geometry';
import { reflow } from '../layout/layout-state';
import { changedPlacements, withoutEmptyPages } from '../model/placed-sprites';
import type { Placement } from '../model/placements';
import type { Region, Sheet } from '../model/sheet';
import { legalSizeUp } from '../packing/page-rules';
import { pageCount } from '../pages/page-sizes';

/** `keep` leaves the sprites where they are in their images, and turns auto-arrange off. */
export type Arrangement = 'keep' | 'repack';

export interface RegionSprite {
  readonly sprite: NewSprite & { readonly region: Region };
  /** Which of the images it is in. */
  readonly page: number;
}

/** A nine-slice is neither trimmed nor rotated in a sheet, and an empty frame has no place to keep. */
export function canStay({ region, borders }: RegionSprite['sprite']): boolean {
  return region.width * region.height > 0 && !(borders && (region.original || region.rotation !== 'none'));
}

function keptPlacements(wanted: readonly RegionSprite[], firstPage: number): (Placement | undefined)[] {
  const keys = wanted.map(({ sprite, page }) => {
    const { x, y, width, height, rotation } = sprite.region;
    return canStay(sprite) ? [page, x, y, width, height, rotation].join() : undefined;
  });
  const sharers = groupBy(keys.keys(), (index) => keys[index]);
  return wanted.map(({ sprite, page }, index) => {
    const key = keys[index];
    if (key === undefined) return undefined;
    const { x, y, width, height, rotation } = sprite.region;
    const merged = (sharers.get(key)?.length ?? 0) > 1;
    return { page: firstPage + page, x, y, width, height, rotated: rotation !== 'none', merged };
  });
}

/** An empty sheet takes on the size of the images and their way of trimming; any other only grows. */
function fittedTo(sheet: Sheet, wanted: readonly RegionSprite[], images: readonly Size[]): Sheet {
  const isEmpty = sheet.sprites.length === 0;
  const sizes = isEmpty ? images : [sheet, ...images];
  const largest = (side: keyof Size): number => sizes.reduce((most, size) => Math.max(most, size[side]), 1);
  const size = { width: largest('width'), height: largest('height') };
  const regions = wanted.map(({ sprite }) => sprite.region);
  const trim = regions.some((region) => region.original) || (!isEmpty && sheet.packing.trim);
  const rotate = sheet.packing.rotate || regions.some((region) => region.rotation !== 'none');
  const uneven = images.some(({ width, height }) => width !== size.width || height !== size.height);
  return {
    ...sheet,
    ...legalSizeUp(size, sheet.packing),
    shrinkToFit: isEmpty ? uneven : sheet.shrinkToFit,
    autoArrange: false,
    layoutState: 'current',
    packing: { ...sheet.packing, trim, rotate },
  };
}

/** Adds parts of `images` as sprites. Kept in place, each image becomes a page after the sheet's own. */
export function addRegions(
  sheet: Sheet,
  wanted: readonly RegionSprite[],
  images: readonly Size[],
  arrangement: Arrangement,
): Required<EditResult> {
  if (arrangement === 'repack') {
    const added = addSprites(
      sheet,
      wanted.map(({ sprite }) => sprite),
    );
    return { ...added, sheet: reflow(added.sheet) };
  }
  const fitted = fittedTo(sheet, wanted, images);
  const added = addSprites(
    fitted,
    wanted.map(({ sprite }) =>
      fitted.packing.trim && !sprite.region.original ? { ...sprite, untrimmed: true } : sprite,
    ),
  );
  const places = keptPlacements(wanted, pageCount(sheet));
  const placements = changedPlacements(
    added.sheet,
    places.map((place, index) => [added.select[index], place]),
  );
  return { ...added, sheet: { ...added.sheet, placements: withoutEmptyPages(placements) } };
}
