import { renameSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { errorCode } from './file-error';

const HELD_OPEN = new Set(['EPERM', 'EACCES', 'EBUSY']);
const RETRY_DELAYS_MS = [10, 20, 50, 100, 200, 400, 800, 1600];

/** Replaces `to` in one step. On Windows a virus scanner or a game engine that has it open makes this fail for a moment. */
export async function renameFile(from: string, to: string): Promise<void> {
  for (const wait of process.platform === 'win32' ? RETRY_DELAYS_MS : []) {
    try {
      return renameSync(from, to);
    } catch (error) {
      if (!HELD_OPEN.has(errorCode(error) ?? '')) throw error;
      await delay(wait);
    }
  }
  renameSync(from, to);
}
