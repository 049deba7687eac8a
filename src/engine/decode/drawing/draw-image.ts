import type { Point } from '../../../core/geometry';
import { inBands, type Pace } from '../../../core/pace';
import type { Blender } from './alpha-blend';
import type { WordImage } from './word-image';

/** Blends the visible pixels of `image` into `canvas`. What lies outside the canvas is left out. */
export function drawImage(
  canvas: WordImage,
  image: WordImage,
  at: Point,
  blend: Blender,
  opacity: number,
  pace: Pace,
): Promise<void> | undefined {
  const left = Math.max(0, -at.x);
  const right = Math.min(image.width, canvas.width - at.x);
  return inBands(image, pace, (top, bottom) => {
    for (let y = Math.max(top, -at.y); y < Math.min(bottom, canvas.height - at.y); y++) {
      const from = y * image.width;
      const to = (y + at.y) * canvas.width + at.x;
      for (let x = left; x < right; x++) {
        const color = image.words[from + x];
        if (color >>> 24 !== 0) canvas.words[to + x] = blend(canvas.words[to + x], color, opacity);
      }
    }
  });
}
