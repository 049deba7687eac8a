import { defineConfig } from '@playwright/test';
import { findProgram } from '../scripts/setup/system-packages.js';

export default defineConfig({
  outputDir: '../test-results/engines',
  workers: 1,
  timeout: 120_000,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    launchOptions: {
      executablePath: findProgram('chromium'),
      // WebGL in software, so that the pixels do not depend on a graphics card.
      args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic'],
    },
  },
});
