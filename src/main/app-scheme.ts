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
  ['.html', 'text/html'],
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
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

async function responseFor(url: string): Promise<Response> {
  const { pathname } = new URL(url);
  const mimeType = CONTENT_TYPES.get(extensionOf(pathname));
  const data =
    url.startsWith(APP_ROOT) && BUNDLED_PATH.test(pathname)
      ? await readFile(join(import.meta.dirname, 'renderer', pathname)).catch(() => undefined)
      : undefined;
  if (!data || !mimeType) return new Response(null, { status: 404 });
  return new Response(data, {
    headers: {
      'Content-Type': `${mimeType}; charset=utf-8`,
      'Content-Security-Policy': CONTENT_SECURITY_POLICY,
    },
  });
}

export function serveRenderer(): void {
  protocol.handle(SCHEME, ({ url }) => responseFor(url));
}
