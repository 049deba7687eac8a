import type { Point } from '../geometry';
import type { Sheet } from '../model/sheet';
import { gapOf } from '../packing/page-rules';
import { CollisionIndex } from '../pages/collision-index';
import { crowdedAmong } from '../pages/collisions';
import type { ResolvedSheet, ResolvedSprite } from '../resolve/resolved-sheet';
import { lostMargin } from '../sources/source-table';

export function isOffGrid(place: Point | undefined, { packing: { alignment = 1 } }: Sheet): boolean {
  return place !== undefined && (place.x % alignment !== 0 || place.y % alignment !== 0);
}

export function offGridSprites({ sheet, sprites }: ResolvedSheet): ResolvedSprite[] {
  if (sheet.packing.alignment === undefined) return [];
  return sprites.filter(({ image, placement }) => image && isOffGrid(placement, sheet));
}

/**
 * Sprites that are closer than the padding and extrusion on the grid. Untrimmed ones that are too close at scale 1
 * already are left out: the user sees that, whereas a trimmed box has grown to the grid unseen.
 */
export function tightSprites({ sheet, sprites }: ResolvedSheet): ResolvedSprite[] {
  const [plain, gap] = [gapOf({ ...sheet.packing, alignment: 1 }), gapOf(sheet.packing)];
  if (sheet.packing.alignment === undefined || gap === 0) return [];
  const crowded = crowdedAmong(
    sprites.filter(({ image }) => image),
    gap,
  );
  const index = new CollisionIndex(crowded);
  // One that overlaps another is reported for that.
  return crowded.filter(
    (it) => !index.find(it, { gap: it.image && lostMargin(it.image) ? 0 : plain }) && index.find(it, { gap }),
  );
}
