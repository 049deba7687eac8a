import type { Size } from '../../../core/geometry';
import { inParts, type Pace } from '../../../core/pace';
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

export async function copyOf(image: WordImage, pace: Pace): Promise<WordImage> {
  const copy = blankImage(image);
  await inParts(copy.words.length, pace, (from, to) => copy.words.set(image.words.subarray(from, to), from));
  return copy;
}

export async function makeOpaque(words: Int32Array, pace: Pace): Promise<void> {
  await inParts(words.length, pace, (from, to) => {
    for (let at = from; at < to; at++) words[at] |= OPAQUE;
  });
}

/** Many old programs fill the spare bits of a pixel with zeros without meaning an invisible image. */
export async function ignoreUnusedAlpha(words: Int32Array, pace: Pace): Promise<void> {
  let alpha = 0;
  await inParts(words.length, pace, (from, to) => {
    for (let at = from; at < to && alpha === 0; at++) alpha = words[at] >>> 24;
  });
  if (alpha === 0) await makeOpaque(words, pace);
}
