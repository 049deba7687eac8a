import type { Size } from '../../core/geometry';
import type { Resampling } from '../../core/model/export-target';
import type { Pixels } from '../../core/pixels/pixels';
import { blankPixels, wordsOf } from '../../core/pixels/pixel-words';

// sharp is no use here: its resize premultiplies at 8 bits, even with `nearest`, and so alters translucent pixels.

/** The source pixels of one output pixel along an axis. The weights add up to 1. */
interface Taps {
  readonly first: number;
  readonly weights: readonly number[];
}

/** Shrinking averages the source pixels by how much of each the output pixel covers. */
function areaTaps(at: number, from: number, to: number): Taps {
  const start = at * from;
  const end = start + from;
  const first = Math.floor(start / to);
  const weights = Array.from({ length: Math.ceil(end / to) - first }, (_, index) => {
    const left = (first + index) * to;
    return (Math.min(end, left + to) - Math.max(start, left)) / from;
  });
  return { first, weights };
}

/** Enlarging interpolates between the two nearest pixel centres. */
function linearTaps(at: number, from: number, to: number): Taps {
  const centre = Math.max(0, ((at + 0.5) * from) / to - 0.5);
  const first = Math.floor(centre);
  return { first, weights: first + 1 < from ? [1 - (centre - first), centre - first] : [1] };
}

function tapsOf(from: number, to: number): Taps[] {
  return Array.from({ length: to }, (_, at) => (to <= from ? areaTaps : linearTaps)(at, from, to));
}

/** Colours are weighed by their alpha, so that what hides under zero alpha does not tint the edges. */
function mixRows({ data, width }: Pixels, { first, weights }: Taps, mixed: Float64Array): void {
  mixed.fill(0);
  weights.forEach((weight, row) => {
    for (let at = 0, from = (first + row) * width * 4; at < mixed.length; at += 4, from += 4) {
      const alpha = data[from + 3] * weight;
      mixed[at] += data[from] * alpha;
      mixed[at + 1] += data[from + 1] * alpha;
      mixed[at + 2] += data[from + 2] * alpha;
      mixed[at + 3] += alpha;
    }
  });
}

function mixColumns(mixed: Float64Array, { first, weights }: Taps, out: Uint8Array, at: number): void {
  let [red, green, blue, alpha] = [0, 0, 0, 0];
  for (let tap = 0, from = first * 4; tap < weights.length; tap++, from += 4) {
    red += mixed[from] * weights[tap];
    green += mixed[from + 1] * weights[tap];
    blue += mixed[from + 2] * weights[tap];
    alpha += mixed[from + 3] * weights[tap];
  }
  if (alpha < 0.5) return;
  out[at] = Math.round(red / alpha);
  out[at + 1] = Math.round(green / alpha);
  out[at + 2] = Math.round(blue / alpha);
  out[at + 3] = Math.round(alpha);
}

function smooth(image: Pixels, result: Pixels): void {
  const columns = tapsOf(image.width, result.width);
  const mixed = new Float64Array(image.width * 4);
  tapsOf(image.height, result.height).forEach((rows, y) => {
    mixRows(image, rows, mixed);
    columns.forEach((taps, x) => mixColumns(mixed, taps, result.data, (y * result.width + x) * 4));
  });
}

function nearest(image: Pixels, result: Pixels): void {
  const from = wordsOf(image);
  const to = wordsOf(result);
  for (let y = 0, out = 0; y < result.height; y++) {
    const row = Math.floor(((y + 0.5) * image.height) / result.height) * image.width;
    for (let x = 0; x < result.width; x++) {
      to[out++] = from[row + Math.floor(((x + 0.5) * image.width) / result.width)];
    }
  }
}

export function resample(image: Pixels, size: Size, resampling: Resampling): Pixels {
  const result = blankPixels(size);
  (resampling === 'nearest' ? nearest : smooth)(image, result);
  return result;
}
