import { contains, formatSize, rectOf, turned, type Rect, type Size } from '../../core/geometry';
import type { Region } from '../../core/model/sheet';
import type { Pace } from '../../core/pace';
import type { Pixels, Rgba } from '../../core/pixels/pixels';
import { cutPixels, pastePixels } from './copy-pixels';
import { blankPixels, wordOf, wordsOf } from '../../core/pixels/pixel-words';

/** Some tools store a frame with nothing visible as no pixels at all, with its `original` size. */
export function isEmpty({ width, height }: Size): boolean {
  return width < 1 || height < 1;
}

/** Why `region` cannot be cut from an image of this size, or undefined when it can. */
export function refuseRegion(image: Size, region: Region): string | undefined {
  const { x, y, width, height, original } = region;
  const stored = { x, y, ...turned(region, region.rotation !== 'none') };
  if (isEmpty(original ?? region)) return 'its region is empty';
  if (!contains(rectOf(image), stored)) {
    return `its region (${formatSize(stored)} at ${x}, ${y}) is outside the ${formatSize(image)} image`;
  }
  if (original && !contains(rectOf(original), { x: original.x, y: original.y, width, height })) {
    return `its trimmed pixels are outside its original size of ${formatSize(original)}`;
  }
  return undefined;
}

function knockOut(image: Pixels, { r, g, b }: Rgba): void {
  const key = wordOf(r, g, b, 0);
  const words = wordsOf(image);
  for (let at = 0; at < words.length; at++) if ((words[at] & 0xffffff) === key) words[at] = 0;
}

function divideByAlpha({ data }: Pixels): void {
  for (let at = 0; at < data.length; at++) {
    const alpha = data[at | 3];
    if (at % 4 < 3 && alpha > 0) data[at] = Math.min(255, Math.round((data[at] * 255) / alpha));
  }
}

/** The region's own pixels, upright and without its colour key. */
export function cutRegion(image: Pixels, region: Region): Pixels {
  const cut = cutPixels(image, region, region.rotation);
  if (region.colorKey) knockOut(cut, region.colorKey);
  if (region.premultiplied) divideByAlpha(cut);
  return cut;
}

/** Gives a frame that came trimmed its transparent margin back. */
export function restoreMargin(cut: Pixels, original: Rect): Pixels {
  const whole = blankPixels(original);
  pastePixels(whole, cut, original);
  return whole;
}

/** What a sprite shows of its frame, upright and at its original size. */
export function untrimmedPixels(frame: Pixels, region: Region | undefined): Pixels {
  if (!region) return frame;
  const cut = cutRegion(frame, region);
  return region.original ? restoreMargin(cut, region.original) : cut;
}

/** What a sprite shows of its frame, upright and at its original size. */
export async function pixelsOfSprite(frame: Pixels, region: Region | undefined, pace: Pace): Promise<Pixels> {
  await pace.giveWay();
  return untrimmedPixels(frame, region);
}
