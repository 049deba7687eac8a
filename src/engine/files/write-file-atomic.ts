import { mkdirSync, statSync } from 'node:fs';
import { Readable } from 'node:stream';
import { writeFile } from 'atomically';
import { folderOf } from '../../core/paths';
import { fileError } from './file-error';
import { followLinks, requireReplaceable } from './save-path';
import { discardTemporary, temporaryPath, tidyLeftovers } from './temporary';

/** On Windows a virus scanner or a game engine that has the file open makes a write fail for a moment. */
const RETRY_MS = process.platform === 'win32' ? 3000 : 0;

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
