import { groupBy } from '../data/group-by';
import { counted, type Notice } from '../notice';
import type { ExportAtlas, ExportFrame } from './atlas';

const NAMES_SHOWN = 3;

/** In quotes, with line breaks and control characters made visible. */
export function quoted(name: string): string {
  return JSON.stringify(name);
}

/** `"a", "b", "c" and 9 others`. */
export function listNames(items: readonly { readonly name: string }[]): string {
  const shown = items.slice(0, NAMES_SHOWN).map(({ name }) => quoted(name));
  const rest = items.length - shown.length;
  return shown.join(', ') + (rest > 0 ? ` and ${counted(rest, 'other')}` : '');
}

/** One notice for all of the items, or none when there are none. `describe` gets their names. */
export function noticeAbout(
  items: readonly { readonly name: string; readonly id?: ExportFrame['id'] }[],
  severity: Notice['severity'],
  code: string,
  describe: (names: string) => string,
): Notice[] {
  if (items.length === 0) return [];
  const spriteIds = items.flatMap(({ id }) => id ?? []);
  return [
    { severity, code, message: describe(listNames(items)), ...(spriteIds.length ? { spriteIds } : {}) },
  ];
}

/** The groups of two or more items that share a key. */
export function clashes<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  return [...groupBy(items, keyOf).values()].filter((group) => group.length > 1);
}

/** For loaders that put the image's name into a URL as it is. */
export function checkUrlNames(label: string, atlas: ExportAtlas): Notice[] {
  const pages = atlas.pages.filter(({ image }) => /[#?%]/.test(image)).map(({ image }) => ({ name: image }));
  return noticeAbout(
    pages,
    'warning',
    'image-name',
    (names) =>
      `${label} reads #, ? and % as parts of a URL, and will not find ${names}. Choose another name.`,
  );
}

/** For loaders that always take a page's colours as straight. */
export function checkStraightAlpha(label: string, atlas: ExportAtlas): Notice[] {
  const message = `${label} cannot mark an image as premultiplied, so translucent pixels will be drawn too dark.`;
  return atlas.premultiplied ? [{ severity: 'warning', code: 'premultiplied-not-carried', message }] : [];
}
