import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { protocol } from 'electron';
import { extensionOf } from '../core/paths';

const SCHEME = 'spritey';
export const APP_ROOT = `${SCHEME}://app/`;
export const PAGE_URL = `${APP_ROOT}index.html`;

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const CONTENT_TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.woff2', 'font/woff2'],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
]);

/** The bundle's own file names: no escapes, and no step that starts with a dot. */
const BUNDLED_PATH = /^(?:\/[\w-][\w.-]*)+$/;

/** Must be called before the app is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

export function serveRenderer(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const { pathname } = new URL(url);
    const type = CONTENT_TYPES.get(extensionOf(pathname));
    const body =
      url.startsWith(APP_ROOT) && BUNDLED_PATH.test(pathname)
        ? await readFile(join(import.meta.dirname, 'renderer', pathname)).catch(() => undefined)
        : undefined;
    if (!body || !type) return new Response(null, { status: 404 });
    return new Response(body, {
      headers: { 'Content-Type': type, 'Content-Security-Policy': CONTENT_SECURITY_POLICY },
    });
  });
}
