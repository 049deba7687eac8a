import { animatedSpriteIds } from '../animations/suggestions';
import { filterShared } from '../data/same-data';
import { addSprites, unclaimedFrames } from '../edits/add-sprites';
import { withParts, type EditResult } from '../edits/edit';
import { dropSprites } from '../edits/remove-sprites';
import { LIMITS } from '../limits';
import type { Sheet } from '../model/sheet';
import { linkedFiles } from '../sources/linked-folders';
import { sourceFrameOf, type SourceTable } from '../sources/source-table';
import { hasData } from '../sprite-data/sprite-data';
import { followAnimations } from './follow-animations';
import { followRenames } from './follow-renames';

/** A frame that was deleted from its file just goes, unless that would lose something that the user set. */
function withoutVanishedFrames(sheet: Sheet, table: SourceTable): Sheet {
  const vanished = sheet.sprites.filter(
    (sprite) => table.sources.get(sprite.source)?.status === 'ok' && !sourceFrameOf(sprite, table),
  );
  if (vanished.length === 0) return sheet;
  const animated = animatedSpriteIds(sheet);
  const plain = vanished.filter((it) => !(it.pinned || hasData(it) || it.region || animated.has(it.id)));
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
