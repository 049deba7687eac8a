import type { Size } from '../../core/geometry';
import type { Pixels } from '../../core/pixels';

// A word is one pixel. On the little-endian machines that Node and Electron run on, alpha is its top byte.

export function wordsOf({ data, width, height }: Pixels): Uint32Array {
  return new Uint32Array(data.buffer, data.byteOffset, width * height);
}

export function wordOf(r: number, g: number, b: number, a: number): number {
  return (r | (g << 8) | (b << 16) | (a << 24)) >>> 0;
}

export function blankPixels({ width, height }: Size): Pixels {
  return { width, height, data: new Uint8Array(width * height * 4) };
}
