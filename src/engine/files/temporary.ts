import { hash } from 'node:crypto';
import { lstatSync, readdirSync, readFileSync, readlinkSync, rmSync } from 'node:fs';
import { hostname } from 'node:os';
import { resolvePath } from '../../core/paths';
import { errorCode } from './file-error';

// The name is hidden, so nothing in it is ever imported. It tells which system and process made it.
// The first release named the process alone.
const TEMPORARY = /^\.spritey-tmp-(?:([\da-f]{8})-)?(\d+)-[\da-z]+$/;
const DAY_MS = 24 * 60 * 60 * 1000;

let ownSystem: string | undefined;

/** Equal for processes that see the same process ids. Containers that share a volume do not. */
function systemId(): string {
  const parts = [hostname()];
  try {
    parts.push(readlinkSync('/proc/self/ns/pid'), readFileSync('/proc/sys/kernel/random/boot_id', 'latin1'));
  } catch {
    // Only Linux has these.
  }
  return hash('sha256', parts.join()).slice(0, 8);
}

/** True only if it is certain. Nothing is certain of a process in another container or on another machine. */
export function hasDeadOwner(name: string): boolean {
  const [, system, pid] = TEMPORARY.exec(name) ?? [];
  if (system !== (ownSystem ??= systemId())) return false;
  try {
    return !process.kill(Number(pid), 0);
  } catch (error) {
    return errorCode(error) === 'ESRCH';
  }
}

function isLeftover(folder: string, name: string): boolean {
  if (!TEMPORARY.test(name)) return false;
  return hasDeadOwner(name) || Date.now() - lstatSync(resolvePath(folder, name)).mtimeMs > DAY_MS;
}

/** A fresh name in `folder` for a file or a folder. Hand it to `discardTemporary` afterwards. */
export function temporaryPath(folder: string): string {
  const random = Math.floor(Math.random() * 2 ** 48).toString(36);
  return resolvePath(folder, `.spritey-tmp-${(ownSystem ??= systemId())}-${process.pid}-${random}`);
}

export function discardTemporary(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch {
    // It is now a leftover, for the next write to tidy.
  }
}

/** Removes what a killed Spritey left in `folder`, but for locks: those are taken over. */
export function tidyLeftovers(folder: string): void {
  try {
    for (const name of readdirSync(folder)) {
      if (isLeftover(folder, name)) discardTemporary(resolvePath(folder, name));
    }
  } catch {
    // If the folder is unusable, the write itself says so.
  }
}
