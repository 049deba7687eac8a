import { lstatSync, readdirSync, rmSync } from 'node:fs';
import { fileNameOf, resolvePath } from '../../core/paths';
import { errorCode } from './file-error';

// The name is hidden, so nothing in it is ever imported, and it tells which process made it.
const TEMPORARY = /^\.spritey-tmp-(\d+)-[\da-z]+$/;
const DAY_MS = 24 * 60 * 60 * 1000;

const inUse = new Set<string>();

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

function isLeftover(folder: string, name: string): boolean {
  const owner = TEMPORARY.exec(name)?.[1];
  if (owner === undefined || inUse.has(name)) return false;
  // Process ids come round again; in a container every run may get the same one.
  if (Number(owner) === process.pid || !isRunning(Number(owner))) return true;
  return Date.now() - lstatSync(resolvePath(folder, name)).mtimeMs > DAY_MS;
}

/** A fresh name in `folder` for a file or a folder. Hand it to `discardTemporary` afterwards. */
export function temporaryPath(folder: string): string {
  const name = `.spritey-tmp-${process.pid}-${Math.floor(Math.random() * 2 ** 48).toString(36)}`;
  inUse.add(name);
  return resolvePath(folder, name);
}

export function discardTemporary(path: string): void {
  inUse.delete(fileNameOf(path));
  try {
    rmSync(path, { recursive: true, force: true });
  } catch {
    // It is now a leftover, for the next write to tidy.
  }
}

/** Removes what a killed Spritey left in `folder`. */
export function tidyLeftovers(folder: string): void {
  try {
    for (const name of readdirSync(folder)) {
      if (isLeftover(folder, name)) discardTemporary(resolvePath(folder, name));
    }
  } catch {
    // If the folder is unusable, the write itself says so.
  }
}
