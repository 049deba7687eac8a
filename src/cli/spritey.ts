#!/usr/bin/env node
// Runs the bundled program from V8's compiled code, which saves a tenth of a small run.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

const filename = join(__dirname, 'program.js');

/** Compiled code is safe only on the kind of machine that made it; any other compiles as usual. */
export const cacheFile = join(__dirname, `${process.version}-${process.platform}-${process.arch}.cache`);

/** Exported for the build, which writes the cache from it. */
export const script = new Script(`(function (require, __filename) {${readFileSync(filename, 'utf8')}\n})`, {
  filename,
  cachedData: existsSync(cacheFile) ? readFileSync(cacheFile) : undefined,
});

script.runInThisContext()(require, filename);
