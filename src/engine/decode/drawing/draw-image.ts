import type { Point } from '../../../core/geometry';
import type { Blender } from './alpha-blend';
import type { WordImage } from './word-image';

/** Blends the visible pixels of `image` into `canvas`. What lies outside the canvas is left out. */
export function drawImage(
  canvas: WordImage,
  image: WordImage,
  at: Point,
  blend: Blender,
  opacity: number,
): void {
  const left = Math.max(0, -at.x);
  const right = Math.min(image.width, canvas.width - at.x);
  const bottom = Math.min(image.height, canvas.height - at.y);
  for (let y = Math.max(0, -at.y); y < bottom; y++) {
    const from = y * image.width;
    const to = (y + at.y) * canvas.width + at.x;
    for (let x = left; x < right; x++) {
      const color = image.words[from + x];
      if (color >>> 24 !== 0) canvas.words[to + x] = blend(canvas.words[to + x], color, opacity);
    }
  }
}
