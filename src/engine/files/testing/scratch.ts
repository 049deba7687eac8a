import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { filesIn, tempFolder } from '../../testing/folders';

export function writeTree(folder: string, files: Record<string, string | Uint8Array>) {
  for (const [name, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), data);
  }
}

/** A temporary folder with these files, which other users may enter. */
export function scratchFolder(files: Record<string, string | Uint8Array> = {}) {
  const folder = tempFolder();
  chmodSync(folder, 0o755);
  writeTree(folder, files);
  return folder;
}

/** Every file below `folder`, hidden ones too, with its text. */
export function readTree(folder: string): Record<string, string> {
  return Object.fromEntries([...filesIn(folder)].map(([name, bytes]) => [name, bytes.toString()]));
}
