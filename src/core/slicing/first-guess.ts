import type { Size } from '../geometry';
import type { Pixels, Rgba } from '../pixels/pixels';
import { guessColorKey, hasTransparency } from './background';
import type { Grid } from './grid';
import { guessGrid } from './guess-grid';

const USUAL_CELLS = [32, 16, 24, 8];

export interface FirstGuess {
  /** Whether the image looks like a grid. If not, detection suits it better and `grid` is only a start. */
  readonly isGrid: boolean;
  readonly grid: Grid;
  readonly colorKey: Rgba | undefined;
}

/** Square cells: those of a strip, else of a size that is common. */
function usualGrid({ width, height }: Size): Grid {
  const sides = width === height ? USUAL_CELLS : [Math.min(width, height), ...USUAL_CELLS];
  const side = sides.find((cell) => width % cell === 0 && height % cell === 0);
  return { width: side ?? width, height: side ?? height, margin: 0, spacing: 0 };
}

export function firstGuess(image: Pixels): FirstGuess {
  const colorKey = guessColorKey(image);
  const grid = guessGrid(image, colorKey);
  const hasBackground = colorKey !== undefined || hasTransparency(image);
  return { isGrid: grid !== undefined || !hasBackground, grid: grid ?? usualGrid(image), colorKey };
}
