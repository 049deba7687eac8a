import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from './setup/run.js';

const RUN_AND_SAVE = `
  const { script, cacheFile } = require(process.argv[1]);
  process.on('exit', () => require('node:fs').writeFileSync(cacheFile, script.createCachedData()));
`;

/** V8 compiles a function when it is first called, so the cache is taken after a real run of the command. */
export function writeCodeCache(command) {
  const scratch = mkdtempSync(join(tmpdir(), 'spritey-build-'));
  try {
    const pack = ['pack', join(ROOT, 'assets', 'sample'), '-o', join(scratch, 'sheet'), '--quiet'];
    execFileSync(process.execPath, ['--input-type=commonjs', '--eval', RUN_AND_SAVE, command, ...pack]);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
