import { memoizeLast } from '../data/memoize';
import { compareNatural } from '../text/natural-order';
import type { Sheet, Sprite } from './sheet';

const indexById = memoizeLast(
  (sprites: readonly Sprite[]): ReadonlyMap<string, number> =>
    new Map(sprites.map((sprite, index) => [sprite.id, index])),
);

/** Each sprite's position in `sprites` and `placements`, by id. */
export function spriteIndex(sheet: Pick<Sheet, 'sprites'>): ReadonlyMap<string, number> {
  return indexById(sheet.sprites);
}

export function spriteById(sheet: Pick<Sheet, 'sprites'>, id: string): Sprite | undefined {
  return sheet.sprites[spriteIndex(sheet).get(id) ?? -1];
}

/** Ids that name no sprite are passed over. */
export function indicesOf(sheet: Pick<Sheet, 'sprites'>, ids: Iterable<string>): number[] {
  const index = spriteIndex(sheet);
  const indices: number[] = [];
  for (const id of ids) {
    const found = index.get(id);
    if (found !== undefined) indices.push(found);
  }
  return indices;
}

export function compareSprites(a: Sprite, b: Sprite): number {
  return compareNatural(a.className, b.className) || compareNatural(a.subclass, b.subclass);
}

const sortedIndices = memoizeLast((sprites: readonly Sprite[]): readonly number[] =>
  sprites.map((_, index) => index).sort((a, b) => compareSprites(sprites[a], sprites[b])),
);

/** The sprites' indices in natural order of class, then subclass. */
export function naturalOrder(sheet: Pick<Sheet, 'sprites'>): readonly number[] {
  return sortedIndices(sheet.sprites);
}
