import { groupBy } from '../data/group-by';
import { noticeAbout, type Notice } from '../notice';
import type { ExportAtlas } from './atlas';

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
