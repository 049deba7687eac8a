import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { fromNativePath } from '../files/native-path';
import { makeTempFolder, removeTempFolder, TEST_DATA } from './places';

export { TEST_DATA };

/** An empty folder that is removed when the running test ends. */
export function tempFolder(): string {
  const folder = makeTempFolder();
  onTestFinished(() => removeTempFolder(folder));
  return folder;
}

/** The content of every file below `folder`, hidden ones too, by sorted relative path. */
export function filesIn(folder: string): Map<string, Buffer> {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => fromNativePath(join(entry.parentPath, entry.name)));
  return new Map(paths.sort().map((path) => [path.slice(folder.length + 1), readFileSync(path)]));
}
