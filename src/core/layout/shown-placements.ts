import type { Size } from '../geometry';
import { memoizeLast } from '../data/memoize';
import type { Placement } from '../model/placements';
import type { Sheet } from '../model/sheet';
import type { SourceTable } from '../sources/source-table';
import { spriteImages } from '../sources/sprite-images';
import { sharedRectKey } from './merged-sprites';
import { placementsOf } from './pages';

const atImageSize = memoizeLast(
  (
    placements: ReturnType<typeof placementsOf>,
    images: ReturnType<typeof spriteImages>,
  ): typeof placements => {
    const shared = new Map<string | undefined, Size>();
    images.forEach((image, index) => {
      if (image && placements[index]?.merged) shared.set(sharedRectKey(placements[index]), image.box);
    });
    return placements.map((placement, index) => {
      const box = images[index]?.box ?? shared.get(sharedRectKey(placement));
      if (!placement || !box || (box.width === placement.width && box.height === placement.height))
        return placement;
      return { ...placement, width: box.width, height: box.height };
    });
  },
);

/**
 * Each placement at the size that its image has now, which is how it is drawn.
 * A missing one keeps its size, or follows the duplicates whose rectangle it shares.
 */
export function shownPlacements(sheet: Sheet, table: SourceTable): readonly (Placement | undefined)[] {
  return atImageSize(placementsOf(sheet), spriteImages(sheet, table));
}
