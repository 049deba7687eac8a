import { hash } from 'node:crypto';
import { closeSync, constants, lstatSync, openSync, readSync, statSync, type Stats } from 'node:fs';
import { isNinePatchName } from '../../core/file-types';
import type { AbsentSource } from '../../core/sources/source-table';
import { checkSourceStart } from '../decode/decode-source';
import { causeOf, isMissing } from '../files/file-error';

/** The most that one read can take; no image within the limit on a side needs as much. */
const MAX_FILE_BYTES = 2 ** 31 - 1;

/** A larger file is read only if its start gives no reason to refuse it. */
const LARGE_FILE_BYTES = 2 ** 24;
const START_BYTES = 2 ** 16;

/** A file may change again within the tick of its timestamps, which is up to two seconds long (FAT). */
const CLOCK_TICK_MS = 2000;

export interface SourceFile {
  readonly status: 'present';
  readonly size: number;
  /** Changes whenever the content does. Undefined for a file too fresh for its timestamps to tell. */
  readonly stamp: string | undefined;
}

function unreadable(cause: string): AbsentSource {
  return { status: 'unreadable', cause };
}

function isLink(path: string): boolean {
  try {
    return lstatSync(path).isSymbolicLink();
  } catch {
    return false;
  }
}

function failure(path: string, error: unknown): AbsentSource {
  if (!isMissing(error)) return unreadable(causeOf(error));
  return isLink(path) ? unreadable('it is a link to a file that does not exist') : { status: 'missing' };
}

function stampOf({ size, mtimeMs, ctimeMs, ino }: Stats): string | undefined {
  const settled = Date.now() - Math.max(mtimeMs, ctimeMs) > CLOCK_TICK_MS;
  return settled ? `${size} ${mtimeMs} ${ctimeMs} ${ino}` : undefined;
}

/** Asked before opening, since opening a named pipe would block. */
export function inspectSource(path: string): SourceFile | AbsentSource {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) return unreadable('it is a folder');
    if (stats.isFIFO()) return unreadable('it is a named pipe, not a regular file');
    if (!stats.isFile()) return unreadable('it is not a regular file');
    if (stats.size > MAX_FILE_BYTES)
      return unreadable('it is larger than the limit of 2 GB for an image file');
    return { status: 'present', size: stats.size, stamp: stampOf(stats) };
  } catch (error) {
    return failure(path, error);
  }
}

export function readSource(path: string, { size }: SourceFile): Uint8Array | AbsentSource {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    if (size > LARGE_FILE_BYTES) {
      const start = Buffer.alloc(START_BYTES);
      readSync(descriptor, start, 0, START_BYTES, 0);
      checkSourceStart(start, path);
    }
    const bytes = Buffer.allocUnsafe(size);
    for (let filled = 0; filled < size;) {
      const count = readSync(descriptor, bytes, filled, size - filled, filled);
      if (count === 0) return bytes.subarray(0, filled);
      filled += count;
    }
    return bytes;
  } catch (error) {
    return failure(path, error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** Two files with one fingerprint decode alike, so a name that changes the decoding is part of it. */
export function fingerprintOf(bytes: Uint8Array, path: string): string {
  return hash('sha256', bytes, 'hex').slice(0, 16) + (isNinePatchName(path) ? '9' : '');
}
