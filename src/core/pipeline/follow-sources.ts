import { animatedSpriteIds } from '../animations/suggestions';
import { addSprites, type NewSprite } from '../edits/add-sprites';
import { withParts, type EditResult } from '../edits/edit';
import { dropSprites, frameKey } from '../edits/remove-sprites';
import { LIMITS } from '../limits';
import type { Sheet } from '../model/sheet';
import { spriteNamer } from '../names/inherited-names';
import { compareNatural } from '../text/natural-order';
import { extensionOf } from '../paths';
import { filterShared } from '../data/same-data';
import { linkedFiles } from '../sources/linked-folders';
import type { SourceTable } from '../sources/source-table';
import { sourceFrameOf } from '../sources/sprite-images';
import { followAnimations } from './follow-animations';
import { followRenames } from './follow-renames';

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

/** A frame that was deleted from its file just goes, unless that would lose something that the user set. */
function withoutVanishedFrames(sheet: Sheet, table: SourceTable): Sheet {
  const vanished = sheet.sprites.filter(
    (sprite) => table.sources.get(sprite.source)?.status === 'ok' && !sourceFrameOf(sprite, table),
  );
  if (vanished.length === 0) return sheet;
  const animated = animatedSpriteIds(sheet);
  const plain = vanished.filter(
    (it) => !(it.pinned || it.pivot || it.borders || it.region || animated.has(it.id)),
  );
  return dropSprites(sheet, new Set(plain.map((sprite) => sprite.id)));
}

/** Brings the sprites in line with the files. It changes nothing when run a second time. */
export function followSources(sheet: Sheet, table: SourceTable): Required<Omit<EditResult, 'select'>> {
  const offered = linkedFiles(sheet, table);
  const renamed = followRenames(sheet, table, offered);
  const whole = renamed.sheet.sprites.filter((sprite) => !sprite.region).map((sprite) => sprite.source);
  const room = LIMITS.sprites - sheet.sprites.length;
  const added = addSprites(
    renamed.sheet,
    unclaimedFrames(renamed.sheet, table, [...offered, ...whole]).slice(0, room),
  );
  const followed = withoutVanishedFrames(followAnimations(added.sheet, table), table);
  const removed = filterShared(
    followed.removed,
    ({ kind, source }) => kind !== 'unreadable' || table.sources.get(source)?.status !== 'ok',
  );
  return { sheet: withParts(followed, { removed }), notices: [...(renamed.notices ?? []), ...added.notices] };
}
