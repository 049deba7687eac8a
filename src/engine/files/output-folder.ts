import { realpathSync } from 'node:fs';
import { folderOf, isAtOrBelow } from '../../core/paths';
import { isMissing } from './file-error';
import { fromNativePath } from './native-path';

/** True for a relative "/" path that cannot step out of a folder. On Windows ":" names a drive or a stream. */
export function isPlainName(name: string): boolean {
  if (/[\\\0]/.test(name) || (process.platform === 'win32' && name.includes(':'))) return false;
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
