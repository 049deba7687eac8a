import type { Rect } from '../../core/geometry';
import type { Pixels } from '../../core/pixels';

// An export is compared with the trimmed pixels, so this is the link from those to the source.
// It shares no code with trimming.

/** All the bits that any pixel of the run has. */
function bitsOf(words: Int32Array, from: number, to: number): number {
  let bits = 0;
  for (let at = from; at < to; at++) bits |= words[at];
  return bits;
}

function showsAbove(words: Int32Array, from: number, to: number, threshold: number): boolean {
  return (
    bitsOf(words, from, to) >>> 24 > threshold && words.subarray(from, to).some((it) => it >>> 24 > threshold)
  );
}

/** Whether a pixel with alpha above `threshold` lies outside `box`; without a box, anywhere. */
export function cutsVisible(
  { width, height, data }: Pixels,
  box: Rect | undefined,
  threshold: number,
): boolean {
  const words = new Int32Array(data.buffer, data.byteOffset, width * height);
  let from = 0;
  for (let row = 0; box && row < box.height; row++) {
    const start = (box.y + row) * width + box.x;
    if (showsAbove(words, from, start, threshold)) return true;
    from = start + box.width;
  }
  return showsAbove(words, from, words.length, threshold);
}
