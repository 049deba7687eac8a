import { clamp, type Rect, type Size } from '../geometry';
import { LIMITS } from '../limits';
import { blankPixels, wordOf, wordsOf } from './pixel-words';
import type { Pixels } from './pixels';

/** As much of an image as a view shows, at about the size that it is shown. */
export interface ImagePart extends Rect {
  /** A power of two: how many of the image's pixels a side make one of the part's. */
  readonly step: number;
}

/** A reduced pixel is the mean of this many samples a side at most, so a part costs by its own size. */
const MOST_SAMPLES = 4;

/** Whether an image is too much to hand to a view whole. */
export function isLarge({ width, height }: Size): boolean {
  return width * height > 1024 * 1024;
}

/** The coarsest step that still has a pixel for each one of the screen. */
export function stepFor(scale: number): number {
  return clamp(2 ** Math.floor(Math.log2(1 / scale)), 1, LIMITS.side);
}

/** Covers what `area` has of the image, or else the nearest edge. Its sides lie on multiples of `grid` steps. */
export function partOver(image: Size, area: Rect, step: number, grid: number = 1): ImagePart {
  const unit = step * grid;
  const span = (start: number, length: number, side: number): [number, number] => {
    const from = Math.floor(clamp(start, 0, side - 1) / unit) * unit;
    return [from, Math.min(side, Math.ceil(clamp(start + length, from + 1, side) / unit) * unit) - from];
  };
  const [x, width] = span(area.x, area.width, image.width);
  const [y, height] = span(area.y, area.height, image.height);
  return { x, y, width, height, step };
}

/** The size of a part's own pixels. */
export function reducedSize({ width, height, step }: ImagePart): Size {
  return { width: Math.ceil(width / step), height: Math.ceil(height / step) };
}

/** Pixels are fetched and kept by a key: an image's hash, and for a part of it the part too. */
export function pixelKey(hash: string, part?: ImagePart): string {
  return part ? [hash, part.x, part.y, part.width, part.height, part.step].join(' ') : hash;
}

export function parsePixelKey(key: string): { hash: string; part?: ImagePart } {
  const found = /^(.*) (\d+) (\d+) (\d+) (\d+) ([1-9]\d{0,4})$/.exec(key);
  if (!found) return { hash: key };
  const [x, y, width, height, step] = found.slice(2).map(Number);
  return { hash: found[1], part: { x, y, width, height, step } };
}

/** For each reduced pixel along a side, the places of its samples. */
function samplesAlong(start: number, length: number, step: number, samples: number): Int32Array {
  return Int32Array.from({ length: Math.ceil(length / step) * samples }, (_, at) => {
    const first = Math.floor(at / samples) * step;
    return start + first + Math.floor((((at % samples) + 0.5) * Math.min(step, length - first)) / samples);
  });
}

/** Colours are weighed by their alpha, so that edges do not darken. */
export function renderPart(image: Pixels, wanted: ImagePart): Pixels {
  const part = partOver(image, wanted, wanted.step);
  const result = blankPixels(reducedSize(part));
  const [source, target] = [wordsOf(image), wordsOf(result)];
  const samples = Math.min(part.step, MOST_SAMPLES);
  const columns = samplesAlong(part.x, part.width, part.step, samples);
  const rows = samplesAlong(part.y, part.height, part.step, samples);
  for (let top = 0, to = 0; top < rows.length; top += samples) {
    for (let left = 0; left < columns.length; left += samples, to++) {
      let red = 0;
      let green = 0;
      let blue = 0;
      let alpha = 0;
      for (let row = top; row < top + samples; row++) {
        for (let column = left; column < left + samples; column++) {
          const pixel = source[rows[row] * image.width + columns[column]];
          const weight = pixel >>> 24;
          red += (pixel & 255) * weight;
          green += ((pixel >> 8) & 255) * weight;
          blue += ((pixel >> 16) & 255) * weight;
          alpha += weight;
        }
      }
      if (alpha > 0) target[to] = wordOf(red / alpha, green / alpha, blue / alpha, alpha / samples ** 2);
    }
  }
  return result;
}
