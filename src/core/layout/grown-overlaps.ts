import { collide, forEachCollision } from '../pages/collisions';
import type { ResolvedSprite } from '../resolve/resolved-sheet';

export function hasGrown({ placement, storedPlacement }: ResolvedSprite): boolean {
  if (!placement || !storedPlacement) return false;
  return placement.width > storedPlacement.width || placement.height > storedPlacement.height;
}

/** Leads from each sprite that has grown into another since it was placed, to that other. */
export function grownOverlaps(sprites: readonly ResolvedSprite[]): Map<ResolvedSprite, ResolvedSprite> {
  const victims = new Map<ResolvedSprite, ResolvedSprite>();
  if (!sprites.some(hasGrown)) return victims;
  forEachCollision(sprites, 0, (first, second) => {
    if (collide({ placement: first.storedPlacement }, { placement: second.storedPlacement })) return;
    if (hasGrown(first)) victims.set(first, second);
    if (hasGrown(second)) victims.set(second, first);
  });
  return victims;
}
