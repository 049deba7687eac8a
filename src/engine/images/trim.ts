import type { Rect } from '../../core/geometry';
import { andThen, inBands, inParts, type Pace, type Paced } from '../../core/pace';
import { wordsOf } from '../../core/pixels/pixel-words';
import type { Pixels } from '../../core/pixels/pixels';

interface Edges {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

function isClear(words: Int32Array, from: number, to: number, threshold: number): boolean {
  for (let at = from; at < to; at++) if (words[at] >>> 24 > threshold) return false;
  return true;
}

/** Moves the edges out to what is visible in a band of rows. */
function widen(edges: Edges, image: Pixels, threshold: number, top: number, bottom: number): void {
  const { width } = image;
  const words = wordsOf(image);
  while (top < bottom && isClear(words, top * width, (top + 1) * width, threshold)) top++;
  if (top === bottom) return;
  while (isClear(words, (bottom - 1) * width, bottom * width, threshold)) bottom--;

  // Each row is searched only outside what the rows before it have claimed.
  let { left, right } = edges;
  for (let row = top * width; row < bottom * width; row += width) {
    let x = 0;
    while (x < left && words[row + x] >>> 24 <= threshold) x++;
    left = x;
    x = width;
    while (x > right && words[row + x - 1] >>> 24 <= threshold) x--;
    right = x;
  }
  edges.left = left;
  edges.right = right;
  edges.top = Math.min(edges.top, top);
  edges.bottom = bottom;
}

/** The smallest box around the pixels whose alpha is above `threshold`; undefined when there are none. */
export function visibleBox(image: Pixels, threshold: number, pace: Pace): Paced<Rect | undefined> {
  const edges = { left: image.width, top: image.height, right: 0, bottom: 0 };
  const searched = inBands(image, pace, (from, to) => widen(edges, image, threshold, from, to));
  return andThen(searched, () => {
    const { left, top, right, bottom } = edges;
    return bottom > 0 ? { x: left, y: top, width: right - left, height: bottom - top } : undefined;
  });
}

function clearWords(words: Int32Array, from: number, to: number): void {
  for (let at = from; at < to; at++) if (words[at] >>> 24 === 0) words[at] = 0;
}

/** Turns every pixel of zero alpha into four zeros, in place. */
export function clearHidden(image: Pixels, pace: Pace): Promise<void> | undefined {
  const words = wordsOf(image);
  return inParts(words.length, pace, (from, to) => clearWords(words, from, to));
}
