import { groupBy } from '../data/group-by';
import { memoizeLast } from '../data/memoize';
import { withPlacements, type Placement, type Placements } from '../model/placements';
import type { Sheet } from '../model/sheet';
import { placementsOf } from './pages';

/** Equal for the sprites that share one rectangle; undefined for a sprite that has its own. */
export function sharedRectKey(placement: Placement | undefined): string | undefined {
  if (!placement?.merged) return undefined;
  return `${placement.page},${placement.x},${placement.y},${placement.width},${placement.height}`;
}

const groupsOf = memoizeLast((placements: Placements): ReadonlyMap<string, readonly number[]> => {
  const list = placementsOf({ placements });
  return groupBy(list.keys(), (index) => sharedRectKey(list[index]));
});

/** Sprite indices, one list for each shared rectangle. */
export function mergedGroups(sheet: Pick<Sheet, 'placements'>): (readonly number[])[] {
  return [...groupsOf(sheet.placements).values()];
}

/** The given sprites and all that share a rectangle with one of them. */
export function withMerged(sheet: Pick<Sheet, 'placements'>, indices: Iterable<number>): number[] {
  const list = placementsOf(sheet);
  const groups = groupsOf(sheet.placements);
  const all = new Set<number>();
  for (const index of indices) {
    if (all.has(index)) continue;
    for (const member of groups.get(sharedRectKey(list[index]) ?? '') ?? [index]) all.add(member);
  }
  return [...all];
}

/** A sprite whose duplicates have all left is no longer merged. */
export function withoutLoneMerges(placements: Placements): Placements {
  const list = placementsOf({ placements });
  const lone = mergedGroups({ placements }).filter((group) => group.length === 1);
  if (lone.length === 0) return placements;
  return withPlacements(
    placements,
    lone.map(([index]) => {
      const placement = list[index];
      return [index, placement && { ...placement, merged: false }];
    }),
  );
}
