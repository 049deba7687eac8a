import type { Size } from '../../../core/geometry';
import { OPAQUE, wordsOf } from '../../../core/pixels/pixel-words';
import type { Pixels } from '../../../core/pixels/pixels';

/** An image that a decoder fills a pixel at a time. */
export interface WordImage extends Size {
  readonly words: Int32Array;
}

export function blankImage({ width, height }: Size): WordImage {
  return { width, height, words: new Int32Array(width * height) };
}

export function asPixels({ width, height, words }: WordImage): Pixels {
  return { width, height, data: new Uint8Array(words.buffer, words.byteOffset, words.byteLength) };
}

export function asWords(pixels: Pixels): WordImage {
  return { width: pixels.width, height: pixels.height, words: wordsOf(pixels) };
}

export function makeOpaque(words: Int32Array): void {
  for (let at = 0; at < words.length; at++) words[at] |= OPAQUE;
}

/** Many old programs fill the spare bits of a pixel with zeros without meaning an invisible image. */
export function ignoreUnusedAlpha(words: Int32Array): void {
  if (words.every((word) => word >>> 24 === 0)) makeOpaque(words);
}
