import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  // The windows share one display, and with it the focus.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
