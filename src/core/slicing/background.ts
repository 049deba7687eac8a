import { inParts, type Pace } from '../pace';
import type { Pixels, Rgba } from '../pixels/pixels';
import { keyingOf, type Keying } from './color-key';

/** Noise leaves no wider gap between the shades that occur. What lies beyond one is art. */
const WIDEST_GAP = 4;
/** Shades that go on further than this are a picture or a glow, and no noise. */
const MOST_NOISE = 24;

export async function hasTransparency({ data }: Pixels, pace: Pace): Promise<boolean> {
  let found = false;
  await inParts(data.length / 4, pace, (from, to) => {
    for (let pixel = from; pixel < to && !found; pixel++) found = data[4 * pixel + 3] === 0;
  });
  return found;
}

function outlineOf({ width, height, data }: Pixels): Rgba[] {
  const colorAt = (x: number, y: number): Rgba => {
    const at = 4 * (y * width + x);
    return { r: data[at], g: data[at + 1], b: data[at + 2], a: 255 };
  };
  return [
    ...Array.from({ length: width }, (_, x) => [colorAt(x, 0), colorAt(x, height - 1)]).flat(),
    ...Array.from({ length: height }, (_, y) => [colorAt(0, y), colorAt(width - 1, y)]).flat(),
  ];
}

/** The colour of at least half of them, else the median of each channel. */
function typicalColor(colors: readonly Rgba[]): Rgba {
  const counts = new Map<number, number>();
  for (const color of colors) {
    const word = (color.r << 16) | (color.g << 8) | color.b;
    const count = (counts.get(word) ?? 0) + 1;
    if (2 * count >= colors.length) return color;
    counts.set(word, count);
  }
  const median = (channel: keyof Rgba): number =>
    Uint8Array.from(colors, (color) => color[channel]).sort()[colors.length >> 1];
  return { r: median('r'), g: median('g'), b: median('b'), a: 255 };
}

/** How far the background strays, given how far each pixel of the outline is from its colour, in order. */
function toleranceFor(distances: Uint8Array): number {
  let noise = 0;
  for (const distance of distances) if (distance <= noise + WIDEST_GAP) noise = distance;
  // The outline is only a sample, and the rest strays a little further.
  return noise > MOST_NOISE ? 0 : Math.ceil(1.5 * noise);
}

/**
 * For an image with no transparent pixel: the colour of at least half its outline, give or take the `tolerance`,
 * which is guessed unless given. The same colour within a sprite may well be art, so that is kept.
 */
export async function guessKeying(image: Pixels, pace: Pace, tolerance?: number): Promise<Keying> {
  if (await hasTransparency(image, pace)) return {};
  const outline = outlineOf(image);
  const colorKey = typicalColor(outline);
  const distances = Uint8Array.from(outline, ({ r, g, b }) =>
    Math.max(Math.abs(r - colorKey.r), Math.abs(g - colorKey.g), Math.abs(b - colorKey.b)),
  ).sort();
  const keyTolerance = tolerance ?? toleranceFor(distances);
  const coversHalf = distances[outline.length / 2 - 1] <= keyTolerance;
  return coversHalf ? keyingOf({ colorKey, keyTolerance, keepEnclosed: true }) : {};
}
