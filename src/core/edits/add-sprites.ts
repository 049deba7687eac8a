import { joinAnimations } from '../animations/suggestions';
import { LIMITS } from '../limits';
import { claimId } from '../model/ids';
import { growPlacements } from '../model/placements';
import type { Sheet, Sprite } from '../model/sheet';
import { importedPath } from '../names/default-names';
import { spriteNamer } from '../names/inherited-names';
import { claimNames, suffixNotices } from '../names/unique-names';
import { counted, inputError, type InputError } from '../notice';
import { extensionOf } from '../paths';
import { linkedFolderOf } from '../sources/linked-folders';
import type { SourceTable } from '../sources/source-table';
import { compareNatural } from '../text/natural-order';
import type { EditResult } from './edit';
import { frameKey } from './remove-sprites';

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

/** Of a.png and a.jpg, the PNG comes first and so keeps the plain name. */
function compareNewSprites(a: NewSprite, b: NewSprite): number {
  return (
    compareNatural(a.className, b.className) ||
    compareNatural(a.subclass, b.subclass) ||
    Number(extensionOf(b.source) === '.png') - Number(extensionOf(a.source) === '.png') ||
    compareNatural(a.source, b.source)
  );
}

/** The frames of these files that no sprite shows and that the user has not removed, in natural order. */
export function unclaimedFrames(sheet: Sheet, table: SourceTable, files: Iterable<string>): NewSprite[] {
  const claimed = new Set(sheet.sprites.map((sprite) => frameKey(sprite.source, sprite.frame)));
  for (const { kind, source, key } of sheet.removed) if (kind === 'frame') claimed.add(frameKey(source, key));
  const unclaimed: { source: string; frame: string }[] = [];
  for (const source of new Set(files)) {
    const info = table.sources.get(source);
    if (info?.status !== 'ok') continue;
    for (const { key } of info.frames)
      if (!claimed.has(frameKey(source, key))) unclaimed.push({ source, frame: key });
  }
  if (unclaimed.length === 0) return [];
  const nameOf = spriteNamer(sheet, table);
  const named = unclaimed.map(({ source, frame }): NewSprite => {
    const { className, subclass } = nameOf(source, frame);
    return { source, frame, className, subclass };
  });
  return named.sort(compareNewSprites);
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
