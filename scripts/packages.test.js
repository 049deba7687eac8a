import { build, Platform } from 'electron-builder';
import { mkdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tempFolder } from '../src/engine/testing/folders';
import { ROOT } from './setup/run.js';

/** What electron-builder would hand to the tool that makes the package. It stops before it downloads that tool. */
async function optionsFor(target) {
  const folder = tempFolder();
  mkdirSync(`${folder}/app/resources`, { recursive: true });
  let computed;
  await build({
    projectDir: ROOT,
    targets: Platform.LINUX.createTarget(target),
    prepackaged: `${folder}/app`,
    config: { directories: { output: `${folder}/release` } },
    publish: 'never',
    effectiveOptionComputed: async (options) => Boolean((computed = options)),
  });
  return computed;
}

const onLinux = test.runIf(process.platform === 'linux');

onLinux('the .deb has the facts that its build needs, and the libraries that its start needs', async () => {
  const [args] = await optionsFor('deb');
  expect(args).toEqual(expect.arrayContaining(['--url', '--maintainer', 'libgbm1']));
});

onLinux("the AppImage's menu entry leaves Chromium's sandbox on", async () => {
  expect((await optionsFor('AppImage')).desktop).toMatch(/^Exec=AppRun %U$/m);
});
