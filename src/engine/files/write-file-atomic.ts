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

/** Synchronous, so that writes join atomically's queue in the order of the calls. */
function prepareTarget(path: string): string {
  const target = followLinks(path);
  const existing = statSync(target, { throwIfNoEntry: false });
  if (existing && !existing.isFile()) throw fileError('write', path, 'it is not a regular file');
  // A rename would replace a read-only file without complaint.
  if (existing) accessSync(target, constants.W_OK);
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
