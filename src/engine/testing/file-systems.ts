import { execSync } from 'node:child_process';
import { lstatSync, symlinkSync } from 'node:fs';
import { fromNativePath, toNativePath } from '../files/native-path';
import { makeTempFolder, removeTempFolder } from './places';

/** Wine cannot, although it reports no error, and Windows lets only some users. */
export function canMakeLinks(): boolean {
  const folder = makeTempFolder();
  try {
    symlinkSync('target', `${folder}/link`);
    return lstatSync(`${folder}/link`).isSymbolicLink();
  } catch {
    return false;
  } finally {
    removeTempFolder(folder);
  }
}

/** The 8.3 form of a path on Windows, such as "C:/Users/JOHNSM~1". A drive may have these turned off. */
export function shortPathOf(path: string): string {
  const printed = execSync(`for %I in ("${toNativePath(path)}") do @echo %~sI`, { encoding: 'utf8' });
  return fromNativePath(printed.trim());
}
