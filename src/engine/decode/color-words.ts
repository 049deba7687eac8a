// A colour word is the four bytes of an RGBA pixel read as one little-endian integer.
// It is signed here, because V8 keeps signed integers unboxed across the calls that blending makes.

import type { Size } from '../../core/geometry';
import type { Pixels } from '../../core/pixels';

export const OPAQUE = 0xff << 24;

export interface WordImage extends Size {
  readonly words: Int32Array;
}

export function colorWord(r: number, g: number, b: number, a: number): number {
  return r | (g << 8) | (b << 16) | (a << 24);
}

export function blankImage({ width, height }: Size): WordImage {
  return { width, height, words: new Int32Array(width * height) };
}

export function asPixels({ width, height, words }: WordImage): Pixels {
  return { width, height, data: new Uint8Array(words.buffer, words.byteOffset, words.byteLength) };
}

export function asWords({ width, height, data }: Pixels): WordImage {
  return { width, height, words: new Int32Array(data.buffer, data.byteOffset, width * height) };
}

export function makeOpaque(words: Int32Array): void {
  for (let at = 0; at < words.length; at++) words[at] |= OPAQUE;
}

/** Many old programs fill the spare bits of a pixel with zeros without meaning an invisible image. */
export function ignoreUnusedAlpha(words: Int32Array): void {
  if (words.every((word) => word >>> 24 === 0)) makeOpaque(words);
}
