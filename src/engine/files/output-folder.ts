import { lstatSync, mkdirSync, realpathSync, rmdirSync } from 'node:fs';
import { folderOf, isAtOrBelow } from '../../core/paths';
import { errorCode, isMissing } from './file-error';
import { fromNativePath } from './native-path';

/** True for a relative "/" path that cannot step out of a folder. Windows has no names with <>:"|?* either. */
export function isPlainName(name: string): boolean {
  if (/[\\\0]/.test(name) || (process.platform === 'win32' && /[<>:"|?*]/.test(name))) return false;
  return name.split('/').every((part) => part !== '' && part !== '.' && part !== '..');
}

/** Resolves the links in folders' paths, each folder once. */
export class RealFolders {
  private readonly known = new Map<string, string>();

  /** Where the file would be; the file itself may be a link. Its folders need not exist. */
  locate(path: string): string {
    const folder = folderOf(path);
    const name = path.slice(folder.length).replace(/^\//, '');
    return `${this.resolve(folder).replace(/\/$/, '')}/${name}`;
  }

  /** False when a link between `folder` and `path` leads somewhere else. */
  staysInside(folder: string, path: string): boolean {
    return isAtOrBelow(this.resolve(folder), this.locate(path));
  }

  private resolve(folder: string): string {
    let real = this.known.get(folder);
    if (real === undefined) {
      try {
        real = fromNativePath(realpathSync.native(folder));
      } catch (error) {
        if (!isMissing(error) || folderOf(folder) === folder) throw error;
        real = this.locate(folder);
      }
      this.known.set(folder, real);
    }
    return real;
  }
}

/** Removes `folder` if it is empty, and says whether it was. */
export function removeEmptyFolder(folder: string): boolean {
  try {
    rmdirSync(folder);
    return true;
  } catch {
    return false;
  }
}

/** Makes folders, and can take back those that stayed empty. */
export class NewFolders {
  private readonly made: string[] = [];

  make(folder: string): void {
    if (lstatSync(folder, { throwIfNoEntry: false }) || folderOf(folder) === folder) return;
    this.make(folderOf(folder));
    try {
      mkdirSync(folder);
      this.made.push(folder);
    } catch (error) {
      // A build may run several exports into one new folder at once, and one that fails removes it again.
      if (errorCode(error) === 'ENOENT' && !lstatSync(folderOf(folder), { throwIfNoEntry: false }))
        this.make(folder);
      else if (errorCode(error) !== 'EEXIST') throw error;
    }
  }

  removeEmpty(): void {
    this.made.toReversed().forEach(removeEmptyFolder);
  }
}
