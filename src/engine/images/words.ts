import type { Size } from '../../core/geometry';
import type { Pixels } from '../../core/pixels';

// A word is one pixel. On the little-endian machines that Node and Electron run on, alpha is its top byte.
// Words are signed because V8 allocates an unsigned one above 2^31, as every opaque pixel would be.

export function wordsOf({ data, width, height }: Pixels): Int32Array {
  return new Int32Array(data.buffer, data.byteOffset, width * height);
}

export function wordOf(r: number, g: number, b: number, a: number): number {
  return r | (g << 8) | (b << 16) | (a << 24);
}

export function blankPixels({ width, height }: Size): Pixels {
  return { width, height, data: new Uint8Array(width * height * 4) };
}
