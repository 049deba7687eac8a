import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fromNativePath } from '../files/native-path';

/** The folder of large sample data; tests that need it are skipped without it. */
export const TEST_DATA = process.env.SPRITEY_TEST_DATA && fromNativePath(process.env.SPRITEY_TEST_DATA);

/** By its real path: the temporary folder is a link on macOS, and may have a short name on Windows. */
export function makeTempFolder(): string {
  return fromNativePath(realpathSync.native(mkdtempSync(join(tmpdir(), 'spritey-test-'))));
}

/** Windows holds on to the files of a process for a moment after it ends. */
export function removeTempFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
