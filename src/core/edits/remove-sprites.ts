import { reflow } from '../layout/layout-state';
import { withoutLoneMerges } from '../layout/merged-sprites';
import { placementsOf, withoutEmptyPages } from '../layout/pages';
import { placementsFrom } from '../model/placements';
import type { Removal, Sheet, Sprite } from '../model/sheet';
import { filterShared, mapShared, patched } from '../data/same-data';
import { linkedFolderOf } from '../sources/linked-folders';
import type { SourceTable } from '../sources/source-table';
import { sourceFrameOf } from '../sources/sprite-images';

export function frameKey(source: string, frame: string): string {
  return `${source}\0${frame}`;
}

/** Takes sprites out, also from their animations, without remembering it and without a new layout. */
export function dropSprites(sheet: Sheet, ids: ReadonlySet<string>): Sheet {
  const sprites = filterShared(sheet.sprites, (sprite) => !ids.has(sprite.id));
  if (sprites === sheet.sprites) return sheet;
  const kept = placementsOf(sheet).filter((_, index) => !ids.has(sheet.sprites[index].id));
  const animations = mapShared(sheet.animations, (animation) =>
    patched(animation, { frames: animation.frames.filter((frame) => !ids.has(frame.spriteId)) }),
  );
  return {
    ...sheet,
    sprites,
    placements: withoutLoneMerges(withoutEmptyPages(placementsFrom(kept))),
    animations: filterShared(animations, (animation) => animation.frames.length > 0),
    layoutState: sprites.length === 0 ? 'current' : sheet.layoutState,
  };
}

/** Notes that these frames must not come back from the disk, and forgets notes on files that nothing offers. */
export function rememberRemovals(sheet: Sheet, gone: readonly Sprite[]): Sheet {
  const sources = new Set(sheet.sprites.map((sprite) => sprite.source));
  const accounted = new Set([
    ...sheet.sprites.map((sprite) => frameKey(sprite.source, sprite.frame)),
    ...sheet.removed.filter(({ kind }) => kind === 'frame').map(({ source, key }) => frameKey(source, key)),
  ]);
  const added = gone
    .filter(({ source, frame }) => accounted.size < accounted.add(frameKey(source, frame)).size)
    .map(({ source, frame }): Removal => ({ source, kind: 'frame', key: frame }));
  const removed = [...sheet.removed, ...added].filter(
    ({ source }) => sources.has(source) || linkedFolderOf(sheet, source),
  );
  return patched(sheet, { removed });
}

/** A folder whose last sprite goes is unlinked. Files on disk are never touched. */
export function removeSprites(sheet: Sheet, ids: Iterable<string>): Sheet {
  const chosen = new Set(ids);
  const rest = dropSprites(sheet, chosen);
  if (rest === sheet) return sheet;
  const gone = sheet.sprites.filter((sprite) => chosen.has(sprite.id));
  const emptied = new Set(gone.map((sprite) => linkedFolderOf(sheet, sprite.source)));
  for (const sprite of rest.sprites) emptied.delete(linkedFolderOf(sheet, sprite.source));
  const folders = filterShared(sheet.folders, (folder) => !emptied.has(folder));
  return reflow(rememberRemovals({ ...rest, folders }, gone));
}

/** The sprites whose file, or whose frame in it, is gone. */
export function missingSprites(sheet: Sheet, table: SourceTable): Sprite[] {
  return sheet.sprites.filter((sprite) => {
    const status = table.sources.get(sprite.source)?.status;
    return status === 'missing' || (status === 'ok' && !sourceFrameOf(sprite, table));
  });
}

/** Unlike other removed sprites, these return if their files do. Folders that are gone are unlinked. */
export function removeMissing(sheet: Sheet, table: SourceTable): Sheet {
  const rest = dropSprites(sheet, new Set(missingSprites(sheet, table).map((sprite) => sprite.id)));
  const folders = filterShared(sheet.folders, (folder) => table.folders.get(folder.path)?.exists !== false);
  if (rest === sheet && folders === sheet.folders) return sheet;
  return reflow(rememberRemovals({ ...rest, folders }, []));
}
