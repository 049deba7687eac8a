// npm run test:windows [-- paths in src, Vitest's options]: the command's tests on Windows' Node, under Wine where need be.
import { ensureDependencies } from './setup/dependencies.js';
import { run, script } from './setup/run.js';
import { runUnderWine } from './setup/wine.js';

const TESTS = ['src/cli', 'src/api', 'src/released', 'src/engine/files', 'src/engine/watch'];

await script(async (chosen) => {
  const namesTests = chosen.some((arg) => arg.startsWith('src'));
  const args = ['node_modules/vitest/vitest.mjs', 'run', ...(namesTests ? [] : TESTS), ...chosen];
  // Wine 8's server has crashed under two workers.
  if (process.platform !== 'win32') return runUnderWine([...args, '--no-file-parallelism']);
  ensureDependencies();
  run(process.execPath, args);
});
