import { existsSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { ROOT } from '../../scripts/setup/run.js';
import type { Pixels } from '../../src/core/pixels/pixels';
import { readPng } from '../../src/engine/testing/pictures';

/** Playwright answers every request itself, so nothing listens here and nothing leaves the browser. */
export const ORIGIN = 'http://127.0.0.1';

/** Opens an empty page that has `folder` at /assets, and the given script of an installed package. */
export async function openPage(page: Page, folder: string, script?: string) {
  await page.context().route('**/*', (route) => {
    const { origin, pathname } = new URL(route.request().url());
    if (origin !== ORIGIN) return route.abort();
    if (pathname === '/') return route.fulfill({ contentType: 'text/html', body: '<!doctype html><body>' });
    const path = folder + decodeURIComponent(pathname).replace('/assets', '');
    return existsSync(path) ? route.fulfill({ path }) : route.fulfill({ status: 404 });
  });
  await page.goto(ORIGIN);
  if (script) await page.addScriptTag({ path: `${ROOT}/node_modules/${script}` });
}

export function pixelsOf(dataUrl: string): Pixels {
  return readPng(Buffer.from(dataUrl.split(',')[1], 'base64'));
}
