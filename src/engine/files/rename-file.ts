import { renameSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { errorCode } from './file-error';

const HELD_OPEN = new Set(['EPERM', 'EACCES', 'EBUSY']);
const RETRY_DELAYS_MS = [10, 20, 50, 100, 200, 400, 800, 1600];

/** On Windows a virus scanner or a game engine that has a file open makes a rename fail for a moment. */
export function isHeldOpen(error: unknown): boolean {
  return process.platform === 'win32' && HELD_OPEN.has(errorCode(error) ?? '');
}

/** Replaces `to` in one step. */
export async function renameFile(from: string, to: string): Promise<void> {
  for (const wait of RETRY_DELAYS_MS) {
    try {
      return renameSync(from, to);
    } catch (error) {
      if (!isHeldOpen(error)) throw error;
      await delay(wait);
    }
  }
  renameSync(from, to);
}
