import { accessSync, constants, lstatSync, mkdirSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { Readable } from 'node:stream';
import { writeFile } from 'atomically';
import { folderOf, resolvePath } from '../../core/paths';
import { errorCode, fileError } from './file-error';
import { fromNativePath } from './native-path';
import { discardTemporary, temporaryPath, tidyLeftovers } from './temporary';

/** On Windows a virus scanner or a game engine that has the file open makes a write fail for a moment. */
const RETRY_MS = process.platform === 'win32' ? 3000 : 0;

/** Where the bytes belong: a link stays a link, also while the file that it points to does not exist. */
function followLinks(path: string): string {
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

/** Synchronous, so that writes join atomically's queue in the order of the calls. */
function prepareTarget(path: string): string {
  const target = followLinks(path);
  if (statSync(target, { throwIfNoEntry: false })) requireReplaceable(path);
  else mkdirSync(folderOf(target), { recursive: true });
  tidyLeftovers(folderOf(target));
  return target;
}

/** Whatever goes wrong, the file is the old one or the new one, whole. Writes to one path take turns. */
export async function writeFileAtomic(path: string, data: string | Uint8Array): Promise<void> {
  try {
    const target = prepareTarget(path);
    const temporary = temporaryPath(folderOf(target));
    // Given plain bytes, atomically makes one `write` call, and would not notice a full disk taking only a part.
    await writeFile(target, Readable.from([data]), {
      tmpCreate: () => temporary,
      timeout: RETRY_MS,
    }).finally(() => discardTemporary(temporary));
  } catch (error) {
    throw fileError('write', path, error);
  }
}
