import { animatedSpriteIds } from '../animations/suggestions';
import { tooManySprites } from '../edits/add-sprites';
import { missingSprites } from '../edits/remove-sprites';
import { bordersFault } from '../edits/sprite-data';
import { groupBy } from '../data/group-by';
import { LIMITS } from '../limits';
import { spriteLabel, type Sheet, type Sprite } from '../model/sheet';
import { counted, InputError, type Notice } from '../notice';
import { unclaimedFrames } from '../pipeline/follow-sources';
import { linkedFiles, linkedFolderOf } from '../sources/linked-folders';
import type { SourceTable } from '../sources/source-table';
import { bordersOf, imageFaults, spriteImages } from '../sources/sprite-images';

function idsOf(sprites: readonly Sprite[]): string[] {
  return sprites.map((sprite) => sprite.id);
}

export function unreadableNotice(path: string, table: SourceTable): Notice {
  const info = table.sources.get(path);
  const cause = (info?.status !== 'ok' && info?.cause) || 'no such file';
  return { severity: 'error', code: 'unreadable', message: `${path}: ${cause.replace(/\.$/, '')}.`, path };
}

function artLimitProblems(sheet: Sheet, table: SourceTable): Notice[] {
  const areas = new Map(
    spriteImages(sheet, table).map((it) => [it?.hash, it ? it.box.width * it.box.height : 0]),
  );
  const pixels = [...areas.values()].reduce((sum, area) => sum + area, 0);
  if (pixels <= LIMITS.artPixels) return [];
  const message = `The trimmed art comes to ${counted(pixels, 'pixel')}, and the limit is 1 gigapixel in a sheet.`;
  return [{ severity: 'error', code: 'too-much-art', message }];
}

export function requireArtWithinLimit(sheet: Sheet, table: SourceTable): void {
  const problems = artLimitProblems(sheet, table);
  if (problems.length > 0) throw new InputError(problems);
}

function spriteLimitProblems(
  sheet: Sheet,
  table: SourceTable,
  offered: readonly string[],
): readonly Notice[] {
  const waiting = sheet.sprites.length < LIMITS.sprites ? 0 : unclaimedFrames(sheet, table, offered).length;
  return waiting > 0 ? tooManySprites(sheet.sprites.length + waiting).notices : [];
}

function missingProblems(sheet: Sheet, table: SourceTable): Notice[] {
  const missing = missingSprites(sheet, table);
  const goneFolders = sheet.folders.filter((folder) => table.folders.get(folder.path)?.exists === false);
  const byFolder = groupBy(missing, (sprite) => linkedFolderOf(sheet, sprite.source));
  const ofFolders = goneFolders.map((folder): Notice => {
    const sprites = byFolder.get(folder) ?? [];
    const message = `The linked folder ${folder.path} is gone, with ${counted(sprites.length, 'sprite')}.`;
    return {
      severity: 'error',
      code: 'folder-missing',
      message,
      path: folder.path,
      spriteIds: idsOf(sprites),
    };
  });
  const animated = missing.length > 0 ? animatedSpriteIds(sheet) : new Set();
  const ofFiles = missing.flatMap((sprite): Notice[] => {
    const folder = linkedFolderOf(sheet, sprite.source);
    if (folder && goneFolders.includes(folder)) return [];
    const needed = sprite.pinned
      ? 'is pinned'
      : animated.has(sprite.id)
        ? 'is in an animation'
        : !folder && 'was added singly';
    const what =
      table.sources.get(sprite.source)?.status === 'ok' ? `has no frame "${sprite.frame}"` : 'is missing';
    const message = needed
      ? `${spriteLabel(sprite)} ${needed}, but ${sprite.source} ${what}.`
      : `${spriteLabel(sprite)} is left out, as ${sprite.source} ${what}.`;
    return [
      {
        severity: needed ? 'error' : 'warning',
        code: 'missing',
        message,
        path: sprite.source,
        spriteIds: [sprite.id],
      },
    ];
  });
  return [...ofFolders, ...ofFiles];
}

function fileProblems(sheet: Sheet, table: SourceTable, offered: readonly string[]): Notice[] {
  const bySource = groupBy(sheet.sprites, (sprite) => sprite.source);
  const removals = groupBy(sheet.removed, (removal) => removal.source);
  return [...new Set([...bySource.keys(), ...offered])].flatMap((path): Notice[] => {
    const info = table.sources.get(path);
    const sprites = bySource.get(path);
    if (info?.status === 'ok' && info.warnings && sprites) {
      const about = { severity: 'warning', code: 'source-feature', path, spriteIds: idsOf(sprites) } as const;
      return info.warnings.map((warning) => ({ ...about, message: `${path}: ${warning}.` }));
    }
    if (info?.status !== 'unreadable') return [];
    const notice = unreadableNotice(path, table);
    if (sprites) return [{ ...notice, spriteIds: idsOf(sprites) }];
    const removed = removals.get(path);
    if (!removed) return [notice];
    if (removed.some(({ kind }) => kind === 'frame')) return [];
    return [{ ...notice, severity: 'warning', message: `${notice.message} It is left out.` }];
  });
}

/** The frames' rectangles were read once, and an atlas that has been packed again has them elsewhere. */
function atlasImageProblems(sheet: Sheet, table: SourceTable): Notice[] {
  const changed = groupBy(sheet.sprites, ({ source, region, exportName }) => {
    const info = region && exportName !== undefined ? table.sources.get(source) : undefined;
    return info?.status === 'ok' && info.revision ? source : undefined;
  });
  return Array.from(changed, ([path, sprites]) => {
    const message = `${path} has changed since its atlas was opened. If its frames have moved, open the atlas again.`;
    return { severity: 'warning', code: 'atlas-changed', message, path, spriteIds: idsOf(sprites) };
  });
}

function imageProblems(sheet: Sheet, table: SourceTable): Notice[] {
  const images = spriteImages(sheet, table);
  const faults = imageFaults(sheet, table);
  return sheet.sprites.flatMap((sprite, index): Notice[] => {
    const image = images[index];
    const borders = image && bordersOf(sprite, table);
    const fault = faults.get(index) ?? (borders && bordersFault(borders, image));
    if (!fault) return [];
    const message = `${spriteLabel(sprite)} (${sprite.source}): ${fault}`;
    return [
      {
        severity: 'error',
        code: image ? 'bad-borders' : 'bad-region',
        message,
        path: sprite.source,
        spriteIds: [sprite.id],
      },
    ];
  });
}

export function sourceProblems(sheet: Sheet, table: SourceTable): Notice[] {
  const offered = linkedFiles(sheet, table);
  return [
    ...sheet.folders.flatMap((folder) => table.folders.get(folder.path)?.notices ?? []),
    ...missingProblems(sheet, table),
    ...fileProblems(sheet, table, offered),
    ...atlasImageProblems(sheet, table),
    ...imageProblems(sheet, table),
    ...spriteLimitProblems(sheet, table, offered),
    ...artLimitProblems(sheet, table),
  ];
}
