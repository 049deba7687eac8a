import type { FolderOptions } from '../edits/sources';
import type { LinkedFolder, Sheet } from '../model/sheet';
import { cleanClass, defaultName } from '../names/default-names';
import { nameKey } from '../names/unique-names';
import { compareNatural } from '../text/natural-order';
import { isAtOrBelow } from '../paths';
import { filesOfFolder, linkedFolderOf } from '../sources/linked-folders';
import type { SourceTable } from '../sources/source-table';

/** Links the folders that are not inside a linked one already. Their order makes no difference. */
export function linkFolders(sheet: Sheet, paths: readonly string[], options: FolderOptions = {}): Sheet {
  const folders = [...sheet.folders];
  for (const path of paths.toSorted(compareNatural)) {
    if (folders.some((folder) => isAtOrBelow(folder.path, path))) continue;
    folders.push({ path, prefix: '', include: [], exclude: [], skipNames: [], ...options });
  }
  return folders.length === sheet.folders.length ? sheet : { ...sheet, folders };
}

function nameKeysOf(files: readonly string[], folder: LinkedFolder, table: SourceTable): string[] {
  return files.flatMap((file) => {
    const info = table.sources.get(file);
    return info?.status === 'ok' ? info.frames.map(({ key }) => nameKey(defaultName(file, key, folder))) : [];
  });
}

/** Gives each folder from `firstNew` on whose names clash with another's the shortest end of its path that does not. */
export function withClashPrefixes(sheet: Sheet, table: SourceTable, firstNew: number): Sheet {
  if (sheet.folders.length < 2 || firstNew >= sheet.folders.length) return sheet;
  const files = sheet.folders.map((folder) => filesOfFolder(sheet, folder, table));
  const names = sheet.folders.map((folder, index) =>
    index < firstNew
      ? sheet.sprites.filter((sprite) => linkedFolderOf(sheet, sprite.source) === folder).map(nameKey)
      : nameKeysOf(files[index], folder, table),
  );
  const folders = [...sheet.folders];
  for (let index = firstNew; index < folders.length; index++) {
    const others = new Set(names.flatMap((keys, other) => (other === index ? [] : keys)));
    const clashes = (keys: readonly string[]): boolean => keys.some((key) => others.has(key));
    if (!clashes(names[index])) continue;
    const steps = folders[index].path.split('/');
    for (let length = 1; length < steps.length; length++) {
      const prefix = cleanClass(steps.slice(-length).join('/'));
      if (folders.some((other, at) => at !== index && other.path.endsWith(`/${prefix}`))) continue;
      folders[index] = { ...folders[index], prefix };
      if (!clashes(nameKeysOf(files[index], folders[index], table))) break;
    }
  }
  return { ...sheet, folders };
}
