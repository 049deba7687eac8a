import { memoizeLast } from '../../../core/data/memoize';
import { cssColor, type Palette } from './palette';

/** A large pattern fills several times faster than a small one repeated more often. */
const CHECKERS_A_SIDE = 16;

export const checkerboard = memoizeLast((colors: Palette, side: number): CanvasPattern | null => {
  const canvas = new OffscreenCanvas(side * CHECKERS_A_SIDE, side * CHECKERS_A_SIDE);
  const context = canvas.getContext('2d', { alpha: false, willReadFrequently: true });
  if (!context) return null;
  for (let cell = 0; cell < CHECKERS_A_SIDE ** 2; cell++) {
    const [column, row] = [cell % CHECKERS_A_SIDE, Math.floor(cell / CHECKERS_A_SIDE)];
    context.fillStyle = cssColor(colors[(column + row) % 2 === 0 ? 'checker-light' : 'checker-dark']);
    context.fillRect(column * side, row * side, side, side);
  }
  return context.createPattern(canvas, 'repeat');
});
