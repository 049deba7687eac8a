import type { LinkedFolder, Sheet } from '../model/sheet';
import { pathBelow } from '../paths';
import { globMatcher } from '../text/patterns';
import type { SourceTable } from './source-table';

/** Where linked folders nest, the one that was linked first keeps its files. */
export function linkedFolderOf(sheet: Pick<Sheet, 'folders'>, path: string): LinkedFolder | undefined {
  return sheet.folders.find((folder) => pathBelow(folder.path, path) !== undefined);
}

/** Tells whether the folder's patterns let a file below it in. */
export function admitsFile(folder: LinkedFolder): (file: string) => boolean {
  if (folder.include.length + folder.exclude.length === 0) return (): boolean => true;
  const included = globMatcher(folder.include);
  const excluded = globMatcher(folder.exclude);
  return (file: string): boolean => {
    const path = pathBelow(folder.path, file) ?? file;
    return (folder.include.length === 0 || included(path)) && !excluded(path);
  };
}

export function filesOfFolder(
  sheet: Pick<Sheet, 'folders'>,
  folder: LinkedFolder,
  table: SourceTable,
): string[] {
  const admits = admitsFile(folder);
  const files = table.folders.get(folder.path)?.files ?? [];
  return files.filter((file) => linkedFolderOf(sheet, file) === folder && admits(file));
}

export function linkedFiles(sheet: Pick<Sheet, 'folders'>, table: SourceTable): string[] {
  return sheet.folders.flatMap((folder) => filesOfFolder(sheet, folder, table));
}

/** What has to be watched to keep a sheet current: its folders, and the sources outside them. */
export function watchedPaths(sheet: Pick<Sheet, 'folders' | 'sprites'>): {
  folders: string[];
  files: string[];
} {
  const sources = new Set(sheet.sprites.map((sprite) => sprite.source));
  return {
    folders: sheet.folders.map((folder) => folder.path),
    files: [...sources].filter((source) => !linkedFolderOf(sheet, source)),
  };
}
