import { accessSync, constants, lstatSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { folderOf, resolvePath } from '../../core/paths';
import { errorCode, fileError } from './file-error';
import { fromNativePath } from './native-path';

/** Where the bytes belong: a link stays a link, also while the file that it points to does not exist. */
export function followLinks(path: string): string {
  try {
    return fromNativePath(realpathSync.native(path));
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
    if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
    return followLinks(resolvePath(followLinks(folderOf(path)), readlinkSync(path)));
  }
}

/** The file that `path` stands for, which is `path` itself unless that is a link. */
export function linkTarget(path: string): string {
  try {
    return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ? followLinks(path) : path;
  } catch (error) {
    throw fileError('write', path, error);
  }
}

/** A rename would replace a read-only file without complaint. */
export function requireReplaceable(path: string): void {
  try {
    if (!statSync(path).isFile()) throw fileError('write', path, 'it is not a regular file');
    accessSync(path, constants.W_OK);
  } catch (error) {
    throw fileError('write', path, error);
  }
}
