import { clamp, contains, type Rect, type Size } from '../geometry';
import type { Work } from './work-meter';

const COLUMNS_PER_STEP = 64;

/**
 * Throws unless every placed rectangle is inside the bin and clear of the others and of the fixed
 * ones. It sweeps downwards, noting how far each column of pixels is taken.
 */
export function* checkPage(placed: readonly Rect[], fixed: readonly Rect[], bin: Size): Work<void> {
  const page = { x: 0, y: 0, ...bin };
  if (!placed.every((rect) => contains(page, rect))) throw new Error('The packer put a sprite off its page.');
  const isFixed = new Set(fixed);
  const takenByPlaced = new Int32Array(bin.width);
  const takenByAny = new Int32Array(bin.width);
  for (const rect of [...placed, ...fixed].sort((a, b) => a.y - b.y)) {
    const mayOverlapFixed = isFixed.has(rect);
    const taken = mayOverlapFixed ? takenByPlaced : takenByAny;
    const top = Math.max(0, rect.y);
    const bottom = clamp(rect.y + rect.height, 0, bin.height);
    const right = Math.min(bin.width, rect.x + rect.width);
    for (let x = Math.max(0, rect.x); x < right; x++) {
      if (taken[x] > top) throw new Error('The packer put one sprite on another.');
      if (takenByAny[x] < bottom) takenByAny[x] = bottom;
      if (!mayOverlapFixed) takenByPlaced[x] = bottom;
    }
    yield Math.floor(rect.width / COLUMNS_PER_STEP);
  }
}
