import { memoizeLast } from '../memoize';
import type { Placement } from '../model/placements';
import type { Sheet } from '../model/sheet';
import type { SourceTable } from '../sources/source-table';
import { spriteImages } from '../sources/sprite-images';
import { placementsOf } from './pages';

const atImageSize = memoizeLast(
  (placements: ReturnType<typeof placementsOf>, images: ReturnType<typeof spriteImages>): typeof placements =>
    placements.map((placement, index) => {
      const box = images[index]?.box;
      if (!placement || !box || (box.width === placement.width && box.height === placement.height))
        return placement;
      return { ...placement, width: box.width, height: box.height };
    }),
);

/** Each placement at the size that its image has now, which is how it is drawn. A missing one keeps its size. */
export function shownPlacements(sheet: Sheet, table: SourceTable): readonly (Placement | undefined)[] {
  return atImageSize(placementsOf(sheet), spriteImages(sheet, table));
}
