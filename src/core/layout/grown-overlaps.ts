import { footprint } from '../model/placements';
import { CollisionIndex } from '../pages/collision-index';
import { collide, crowdedAmong } from '../pages/collisions';
import type { ResolvedSprite } from '../resolve/resolved-sheet';

export function hasGrown({ placement, storedPlacement }: ResolvedSprite): boolean {
  if (!placement || !storedPlacement) return false;
  return placement.width > storedPlacement.width || placement.height > storedPlacement.height;
}

/** Right, bottom, minus left and minus top, as the sprite was placed. */
function storedEdges({ storedPlacement }: ResolvedSprite): number[] {
  if (!storedPlacement) return [-Infinity, -Infinity, -Infinity, -Infinity];
  const { x, y, width, height } = footprint(storedPlacement);
  return [x + width, y + height, -x, -y];
}

/** Leads from each sprite that has grown into another since it was placed, to that other. */
export function grownOverlaps(sprites: readonly ResolvedSprite[]): Map<ResolvedSprite, ResolvedSprite> {
  const victims = new Map<ResolvedSprite, ResolvedSprite>();
  if (!sprites.some(hasGrown)) return victims;
  const crowded = crowdedAmong(sprites, 0);
  const index = new CollisionIndex(crowded, storedEdges);
  for (const grown of crowded.filter(hasGrown)) {
    const own = storedEdges(grown);
    const victim = index.find(grown, {
      // One that was clear of this sprite had an edge that did not reach the opposite edge of this one.
      mayWant: (least) => least.some((edge, side) => edge <= -own[(side + 2) % 4]),
      wants: (other) => !collide({ placement: grown.storedPlacement }, { placement: other.storedPlacement }),
    });
    if (victim) victims.set(grown, victim);
  }
  return victims;
}
