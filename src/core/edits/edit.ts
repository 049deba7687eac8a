import type { Sheet, Sprite } from '../model/sheet';
import type { Notice } from '../notice';
import { mapShared, patched, type Patch } from '../data/same-data';

/**
 * An edit is a pure function from sheet to sheet. It gives the same sheet back when it changes nothing,
 * throws an `InputError` for a value that it refuses, and yields this when it has more to say.
 */
export interface EditResult {
  readonly sheet: Sheet;
  readonly notices?: readonly Notice[];
  /** The sprites that should be selected afterwards. */
  readonly select?: readonly string[];
}

/** Compares by identity, which is quick, as the parts of a sheet are only replaced when they differ. */
export function withParts(sheet: Sheet, parts: Partial<Sheet>): Sheet {
  const same = (Object.keys(parts) as (keyof Sheet)[]).every((key) => parts[key] === sheet[key]);
  return same ? sheet : { ...sheet, ...parts };
}

export function patchSprites(
  sheet: Sheet,
  ids: Iterable<string>,
  patchOf: (sprite: Sprite) => Patch<Sprite>,
): Sheet {
  const chosen = new Set(ids);
  const sprites = mapShared(sheet.sprites, (sprite) =>
    chosen.has(sprite.id) ? patched(sprite, patchOf(sprite)) : sprite,
  );
  return withParts(sheet, { sprites });
}
