import type { Region } from '../model/sheet';
import { inParts, type Pace } from '../pace';
import { wordsOf } from '../pixels/pixel-words';
import type { Pixels } from '../pixels/pixels';

/** Which pixels count as background besides the transparent ones. Without a `colorKey`, none do. */
export type Keying = Pick<Region, 'colorKey' | 'keyTolerance' | 'keepEnclosed'>;

export const TOLERANCE_RANGE = { min: 0, max: 255 } as const;

/** Says something of the nth pixel of an image. */
export type PixelTest = (pixel: number) => boolean;

/** The fields that have an effect, and no others. */
export function keyingOf({ colorKey, keyTolerance, keepEnclosed }: Keying): Keying {
  if (!colorKey) return {};
  return { colorKey, ...(keyTolerance ? { keyTolerance } : {}), ...(keepEnclosed && { keepEnclosed }) };
}

function keyTest({ data }: Pixels, { colorKey, keyTolerance = 0 }: Keying): PixelTest {
  if (!colorKey) return () => false;
  const { r, g, b } = colorKey;
  return (pixel) =>
    Math.abs(data[4 * pixel] - r) <= keyTolerance &&
    Math.abs(data[4 * pixel + 1] - g) <= keyTolerance &&
    Math.abs(data[4 * pixel + 2] - b) <= keyTolerance;
}

/** Everything is ink but transparent pixels and those of the colour key. */
export function inkTest(image: Pixels, keying: Keying): PixelTest {
  const { data } = image;
  if (!keying.colorKey) return (pixel) => data[4 * pixel + 3] !== 0;
  const isKey = keyTest(image, keying);
  return (pixel) => data[4 * pixel + 3] !== 0 && !isKey(pixel);
}

const PIXELS_BETWEEN_PAUSES = 2 ** 16;

/** Marks the background that is joined to the image's edge. It does not slip through the corners of a thin outline. */
async function outsideOf({ width, height }: Pixels, isInk: PixelTest, pace: Pace): Promise<Uint8Array> {
  const outside = new Uint8Array(width * height);
  const isOpen: PixelTest = (pixel) => outside[pixel] === 0 && !isInk(pixel);
  let seeds: number[] = [];
  const sow = (from: number, to: number): void => {
    for (let pixel = from; pixel < to; pixel++) {
      if (isOpen(pixel) && (pixel === from || !isOpen(pixel - 1))) seeds.push(pixel);
    }
  };
  const fillRun = (seed: number): number => {
    if (!isOpen(seed)) return 1;
    const row = seed - (seed % width);
    let [from, to] = [seed, seed + 1];
    while (from > row && isOpen(from - 1)) from--;
    while (to < row + width && isOpen(to)) to++;
    outside.fill(1, from, to);
    if (row > 0) sow(from - width, to - width);
    if (row + width < outside.length) sow(from + width, to + width);
    return to - from;
  };

  for (const row of [0, outside.length - width]) sow(row, row + width);
  for (let row = 0; row < outside.length; row += width) seeds.push(row, row + width - 1);
  // Going outwards a ring at a time keeps the list of seeds short.
  for (let work = 0; seeds.length > 0;) {
    const ring = seeds;
    seeds = [];
    for (const seed of ring) {
      work += fillRun(seed);
      if (work < PIXELS_BETWEEN_PAUSES) continue;
      work = 0;
      await pace.giveWay();
    }
  }
  return outside;
}

/** Turns the pixels that the colour key stands for into four zeros, in place. */
export async function clearKey(image: Pixels, keying: Keying, pace: Pace): Promise<void> {
  if (!keying.colorKey || image.data.length === 0) return;
  const outside = keying.keepEnclosed && (await outsideOf(image, inkTest(image, keying), pace));
  const isKey = keyTest(image, keying);
  const words = wordsOf(image);
  await inParts(words.length, pace, (from, to) => {
    for (let pixel = from; pixel < to; pixel++) if (outside?.[pixel] !== 0 && isKey(pixel)) words[pixel] = 0;
  });
}
