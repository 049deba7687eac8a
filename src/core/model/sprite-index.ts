import { memoizeWeakly } from '../data/memoize';
import { compareNatural } from '../text/natural-order';
import type { Sheet, Sprite } from './sheet';

const indexById = memoizeWeakly(
  (sprites: readonly Sprite[]): ReadonlyMap<string, number> =>
    new Map(sprites.map((sprite, index) => [sprite.id, index])),
);

/** Each sprite's position in `sprites`, by id. */
export function spriteIndex(sheet: Pick<Sheet, 'sprites'>): ReadonlyMap<string, number> {
  return indexById(sheet.sprites);
}

export function spriteById(sheet: Pick<Sheet, 'sprites'>, id: string): Sprite | undefined {
  return sheet.sprites[spriteIndex(sheet).get(id) ?? -1];
}

/** Ids that name no sprite are passed over. */
export function spritesById(sheet: Pick<Sheet, 'sprites'>, ids: Iterable<string>): Sprite[] {
  const index = spriteIndex(sheet);
  return Array.from(ids, (id) => sheet.sprites[index.get(id) ?? -1]).filter((sprite) => sprite !== undefined);
}

export function compareSprites(a: Sprite, b: Sprite): number {
  return compareNatural(a.className, b.className) || compareNatural(a.subclass, b.subclass);
}

const sortedIndices = memoizeWeakly((sprites: readonly Sprite[]): readonly number[] =>
  sprites.map((_, index) => index).sort((a, b) => compareSprites(sprites[a], sprites[b])),
);

/** The sprites' indices in natural order of class, then subclass. */
export function naturalOrder(sheet: Pick<Sheet, 'sprites'>): readonly number[] {
  return sortedIndices(sheet.sprites);
}
