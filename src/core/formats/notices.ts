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

/** For engines that read WebP only where a browser decodes it for them. `types` are those that they read anywhere. */
export function checkWebp(label: string, types: string, atlas: ExportAtlas): Notice[] {
  if (!atlas.pages.some(({ image }) => image.endsWith('.webp'))) return [];
  const message = `${label} will not load WebP images on the desktop, where it takes only ${types}. Choose another image type.`;
  return [{ severity: 'warning', code: 'image-not-loaded', message }];
}

/** For loaders that always take a page's colours as straight. */
export function checkStraightAlpha(label: string, atlas: Pick<ExportAtlas, 'premultiplied'>): Notice[] {
  const message = `${label} cannot tell a game that an image is premultiplied, so translucent pixels will be drawn too dark.`;
  return atlas.premultiplied ? [{ severity: 'warning', code: 'premultiplied-not-carried', message }] : [];
}
