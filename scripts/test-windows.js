// npm run test:windows [-- Vitest's arguments]: the command's tests on Windows' Node, under Wine where need be.
import { ensureDependencies } from './setup/dependencies.js';
import { run, script } from './setup/run.js';
import { runUnderWine } from './setup/wine.js';

const TESTS = ['src/cli', 'src/api', 'src/released', 'src/engine/files', 'src/engine/watch'];

await script(async (chosen) => {
  const args = ['node_modules/vitest/vitest.mjs', 'run', ...(chosen.length > 0 ? chosen : TESTS)];
  if (process.platform !== 'win32') return runUnderWine(args);
  ensureDependencies();
  run(process.execPath, args);
});
