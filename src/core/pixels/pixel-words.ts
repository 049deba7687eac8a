import type { Size } from '../geometry';
import type { Pixels } from './pixels';

// A word is one pixel. On the little-endian machines that Node and Electron run on, alpha is its top byte.
// Words are signed because V8 allocates an unsigned one above 2^31, as every opaque pixel would be.

export const OPAQUE = 0xff << 24;

export function wordsOf({ data, width, height }: Pixels): Int32Array {
  return new Int32Array(data.buffer, data.byteOffset, width * height);
}

export function wordOf(r: number, g: number, b: number, a: number): number {
  return r | (g << 8) | (b << 16) | (a << 24);
}

export function blankPixels({ width, height }: Size): Pixels {
  return { width, height, data: new Uint8Array(width * height * 4) };
}

/** Source-over with straight alpha. */
export function over(top: number, under: number): number {
  const alpha = top >>> 24;
  if (alpha === 255 || under >>> 24 === 0) return alpha === 0 && under !== 0 ? under : top;
  if (alpha === 0) return under;
  const topWeight = alpha * 255;
  const underWeight = (under >>> 24) * (255 - alpha);
  const total = topWeight + underWeight;
  const mix = (shift: number): number =>
    Math.round((((top >>> shift) & 255) * topWeight + ((under >>> shift) & 255) * underWeight) / total);
  return wordOf(mix(0), mix(8), mix(16), Math.round(total / 255));
}
