import { joinAnimations } from '../animations/suggestions';
import { LIMITS } from '../limits';
import { claimId } from '../model/ids';
import { growPlacements } from '../model/placements';
import type { Sheet, Sprite } from '../model/sheet';
import { importedPath } from '../names/default-names';
import { claimNames, suffixNotices } from '../names/unique-names';
import { counted, inputError, type InputError } from '../notice';
import { linkedFolderOf } from '../sources/linked-folders';
import type { EditResult } from './edit';

export type NewSprite = Omit<Sprite, 'id'>;

export function tooManySprites(count: number): InputError {
  const message = `That makes ${counted(count, 'sprite')}, and the limit is ${counted(LIMITS.sprites, 'sprite')} in a sheet.`;
  return inputError('too-many-sprites', message);
}

function idSeed(sheet: Sheet, { source, frame, region, exportName }: NewSprite): string {
  const folder = linkedFolderOf(sheet, source);
  const part = exportName ?? (region ? `${region.x},${region.y}` : '');
  return [folder?.prefix ?? '', importedPath(source, folder), frame, part].join('\0');
}

/**
 * Adds sprites at the end, in the given order and without a place. Each gets an id, a name that is free,
 * its class's pivot and a part in its run's animation. `select` holds their ids.
 */
export function addSprites(sheet: Sheet, wanted: readonly NewSprite[]): Required<EditResult> {
  if (wanted.length === 0) return { sheet, notices: [], select: [] };
  const count = sheet.sprites.length + wanted.length;
  if (count > LIMITS.sprites) throw tooManySprites(count);
  const ids = new Set(sheet.sprites.map((sprite) => sprite.id));
  const names = claimNames(wanted, sheet.sprites);
  const pivots = new Map(sheet.classes.map(({ name, pivot }) => [name, pivot]));
  const added = wanted.map((sprite, index): Sprite => {
    const pivot = pivots.get(sprite.className);
    const id = claimId(idSeed(sheet, sprite), ids);
    return { id, ...(pivot && { pivot }), ...sprite, subclass: names[index].subclass };
  });
  return {
    sheet: {
      ...sheet,
      sprites: [...sheet.sprites, ...added],
      placements: growPlacements(sheet.placements, added.length),
      animations: joinAnimations(sheet, added),
    },
    notices: suffixNotices(wanted, names),
    select: added.map((sprite) => sprite.id),
  };
}
