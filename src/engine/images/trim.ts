import type { Rect } from '../../core/geometry';
import type { Pixels } from '../../core/pixels/pixels';
import { wordsOf } from '../../core/pixels/pixel-words';

function isClear(words: Int32Array, from: number, to: number, threshold: number): boolean {
  for (let at = from; at < to; at++) if (words[at] >>> 24 > threshold) return false;
  return true;
}

/** The smallest box around the pixels whose alpha is above `threshold`; undefined when there are none. */
export function visibleBox(image: Pixels, threshold: number): Rect | undefined {
  const { width, height } = image;
  const words = wordsOf(image);
  let top = 0;
  while (top < height && isClear(words, top * width, (top + 1) * width, threshold)) top++;
  if (top === height) return undefined;
  let bottom = height;
  while (isClear(words, (bottom - 1) * width, bottom * width, threshold)) bottom--;

  // Each row is searched only outside what the rows before it have claimed.
  let left = width;
  let right = 0;
  for (let row = top * width; row < bottom * width; row += width) {
    let x = 0;
    while (x < left && words[row + x] >>> 24 <= threshold) x++;
    left = x;
    x = width;
    while (x > right && words[row + x - 1] >>> 24 <= threshold) x--;
    right = x;
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** Turns every pixel of zero alpha into four zeros, in place. */
export function clearHidden(image: Pixels): void {
  const words = wordsOf(image);
  for (let at = 0; at < words.length; at++) if (words[at] >>> 24 === 0) words[at] = 0;
}
