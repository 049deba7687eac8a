import type { Point } from '../geometry';
import { arrangeNow, reflow } from '../layout/layout-state';
import { withMerged, withoutLoneMerges } from '../layout/merged-sprites';
import { forEachOverlap } from '../layout/overlaps';
import { placementsOf, withoutEmptyPages } from '../layout/pages';
import { isPlaced, withPlacements, type Placement } from '../model/placements';
import type { Sheet } from '../model/sheet';
import { indicesOf } from '../model/sprite-index';
import { gapOf } from '../packing/page-rules';
import { patchSprites, withParts } from './edit';

/** With auto-arrange on, only pinned sprites can be moved. */
export function isMovable(sheet: Sheet, index: number): boolean {
  return isPlaced(sheet.placements, index) && (!sheet.autoArrange || sheet.sprites[index].pinned === true);
}

/** The indices that a move of these sprites would take along. */
export function movingIndices(sheet: Sheet, ids: Iterable<string>): number[] {
  return withMerged(
    sheet,
    indicesOf(sheet, ids).filter((index) => isMovable(sheet, index)),
  );
}

export function unplace(sheet: Sheet, indices: readonly number[]): Sheet {
  const placements = withPlacements(
    sheet.placements,
    indices.map((index) => [index, undefined]),
  );
  return withParts(sheet, { placements: withoutLoneMerges(placements) });
}

/** The others flow around a moved pin; under Keep positions, only those that it covers. */
function aroundPins(sheet: Sheet): Sheet {
  if (!sheet.packing.keepPositions) return arrangeNow(sheet);
  const gap = gapOf(sheet.packing);
  const padded = placementsOf(sheet).map(
    (it) => it && { ...it, width: it.width + gap, height: it.height + gap },
  );
  const covered: number[] = [];
  forEachOverlap(padded, (first, second) => {
    const pinned = sheet.sprites[first].pinned;
    if (pinned !== sheet.sprites[second].pinned) covered.push(pinned ? second : first);
  });
  return unplace(sheet, withMerged(sheet, covered));
}

/**
 * Moves each movable sprite, with its merged duplicates, to where `to` says.
 * A page that is left empty goes, and the page after the last is a new one.
 */
export function placeSprites(
  sheet: Sheet,
  ids: Iterable<string>,
  to: (placement: Placement, index: number) => Partial<Pick<Placement, 'page' | 'x' | 'y' | 'rotated'>>,
): Sheet {
  const list = placementsOf(sheet);
  const changes = movingIndices(sheet, ids).map((index) => {
    const placement = list[index];
    return [index, placement && { ...placement, ...to(placement, index) }] as const;
  });
  const placements = withPlacements(sheet.placements, changes);
  if (placements === sheet.placements) return sheet;
  const moved = { ...sheet, placements: withoutEmptyPages(placements) };
  return sheet.autoArrange ? aroundPins(moved) : moved;
}

export function moveSprites(sheet: Sheet, ids: Iterable<string>, by: Point): Sheet {
  return placeSprites(sheet, ids, ({ x, y }) => ({ x: x + by.x, y: y + by.y }));
}

/** Merged duplicates pin together. An unpinned sprite flows with the others again. */
export function setPinned(sheet: Sheet, ids: Iterable<string>, pinned: boolean): Sheet {
  const indices = withMerged(sheet, indicesOf(sheet, ids)).filter(
    (index) => !pinned || isPlaced(sheet.placements, index),
  );
  const edited = patchSprites(sheet, indices, () => ({ pinned: pinned || undefined }));
  return edited === sheet || pinned ? edited : reflow(edited);
}

/** Gives merged sprites a rectangle of their own, now and in later layouts. */
export function separateSprites(sheet: Sheet, ids: Iterable<string>): Sheet {
  const indices = indicesOf(sheet, ids).filter((index) => placementsOf(sheet)[index]?.merged);
  if (indices.length === 0) return sheet;
  return reflow(
    unplace(
      patchSprites(sheet, indices, () => ({ separate: true, pinned: undefined })),
      indices,
    ),
  );
}

/** Lets separated sprites be merged again by the next layout. */
export function allowMerging(sheet: Sheet, ids: Iterable<string>): Sheet {
  const edited = patchSprites(sheet, indicesOf(sheet, ids), () => ({ separate: undefined }));
  return edited === sheet ? sheet : reflow(edited);
}
