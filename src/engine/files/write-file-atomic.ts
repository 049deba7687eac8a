import { access, constants, mkdir, open, readlink, realpath, stat } from 'node:fs/promises';
import type { Stats } from 'node:fs';
import { folderOf, resolvePath } from '../../core/paths';
import { errorCode, fileError } from './file-error';
import { fromNativePath } from './native-path';
import { renameFile } from './rename-file';
import { discardTemporary, temporaryPath, tidyLeftovers } from './temporary';

const lastWrites = new Map<string, Promise<void>>();

/** Where the bytes belong: a link stays a link, also while the file that it points to does not exist. */
async function followLinks(path: string): Promise<string> {
  try {
    return fromNativePath(await realpath(path));
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
    const link = await readlink(path).catch(() => undefined);
    if (link === undefined) return path;
    return followLinks(resolvePath(await followLinks(folderOf(path)), link));
  }
}

async function writeFlushed(path: string, data: string | Uint8Array, like: Stats | undefined): Promise<void> {
  const file = await open(path, 'wx', like?.mode);
  try {
    await file.writeFile(data);
    // Some disks have no owners or modes, and only root may give a file away.
    if (like) await Promise.allSettled([file.chown(like.uid, like.gid), file.chmod(like.mode)]);
    await file.sync();
  } finally {
    await file.close();
  }
}

async function replace(path: string, data: string | Uint8Array): Promise<void> {
  const target = await followLinks(path);
  const existing = await stat(target).catch(() => undefined);
  if (existing && !existing.isFile()) throw fileError('write', path, 'it is not a regular file');
  // A rename would replace a read-only file without complaint.
  if (existing) await access(target, constants.W_OK);
  else await mkdir(folderOf(target), { recursive: true });

  tidyLeftovers(folderOf(target));
  const temporary = temporaryPath(folderOf(target));
  try {
    await writeFlushed(temporary, data, existing);
    await renameFile(temporary, target);
  } finally {
    discardTemporary(temporary);
  }
}

/** Whatever goes wrong, the file is the old one or the new one, whole. Writes to one path take turns. */
export async function writeFileAtomic(path: string, data: string | Uint8Array): Promise<void> {
  const run = (): Promise<void> => replace(path, data);
  const write = lastWrites.get(path)?.then(run, run) ?? run();
  lastWrites.set(path, write);
  try {
    await write;
  } catch (error) {
    throw fileError('write', path, error);
  } finally {
    if (lastWrites.get(path) === write) lastWrites.delete(path);
  }
}
