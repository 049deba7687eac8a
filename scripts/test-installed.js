// npm run test:installed [-- Playwright's arguments]: the packaged app and the command, away from the checkout.
import { join } from 'node:path';
import { withDisplay } from './setup/display.js';
import { ensureDependencies } from './setup/dependencies.js';
import { ROOT, run, runTool, script } from './setup/run.js';

await script(async (args) => {
  ensureDependencies();
  if (process.platform === 'linux') {
    const env = { ...process.env, ELECTRON_BUILDER_COMPRESSION_LEVEL: '1' };
    run(process.execPath, [join(ROOT, 'scripts', 'package.js'), 'tar.gz'], { env });
  }
  await withDisplay(() =>
    runTool('@playwright/test', 'playwright', ['test', '--project=installed', ...args]),
  );
});
