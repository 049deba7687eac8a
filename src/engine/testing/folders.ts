import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { fromNativePath } from '../files/native-path';

/** The folder of large sample data; tests that need it are skipped without it. */
export const TEST_DATA = process.env.SPRITEY_TEST_DATA && fromNativePath(process.env.SPRITEY_TEST_DATA);

/** An empty folder that is removed when the running test ends. */
export function tempFolder(): string {
  const folder = fromNativePath(realpathSync(mkdtempSync(join(tmpdir(), 'spritey-test-'))));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The content of every file below `folder`, hidden ones too, by sorted relative path. */
export function filesIn(folder: string): Map<string, Buffer> {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => fromNativePath(join(entry.parentPath, entry.name)));
  return new Map(paths.sort().map((path) => [path.slice(folder.length + 1), readFileSync(path)]));
}
