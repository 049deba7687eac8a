import { chmodSync } from 'node:fs';
import { filesIn, tempFolder } from '../../testing/folders';
import { writeFiles } from '../../testing/pictures';

/** A temporary folder with these files, which other users may enter. */
export function scratchFolder(files: Record<string, string | Uint8Array> = {}) {
  const folder = tempFolder();
  chmodSync(folder, 0o755);
  writeFiles(folder, files);
  return folder;
}

/** Every file below `folder`, hidden ones too, with its text. */
export function readTree(folder: string): Record<string, string> {
  return Object.fromEntries([...filesIn(folder)].map(([name, bytes]) => [name, bytes.toString()]));
}
