import type { Size } from '../geometry';
import type { Pace } from '../pace';
import type { Pixels } from '../pixels/pixels';
import { guessKeying, hasTransparency } from './background';
import type { Keying } from './color-key';
import type { Grid } from './grid';
import { guessGrid } from './guess-grid';

const USUAL_CELLS = [32, 16, 24, 8];

export interface FirstGuess {
  /** Whether the image looks like a grid. If not, detection suits it better and `grid` is only a start. */
  readonly isGrid: boolean;
  readonly grid: Grid;
  readonly keying: Keying;
}

/** Square cells: those of a strip, else of a size that is common. */
function usualGrid({ width, height }: Size): Grid {
  const sides = width === height ? USUAL_CELLS : [Math.min(width, height), ...USUAL_CELLS];
  const side = sides.find((cell) => width % cell === 0 && height % cell === 0);
  return { width: side ?? width, height: side ?? height, margin: 0, spacing: 0 };
}

export async function firstGuess(image: Pixels, pace: Pace): Promise<FirstGuess> {
  const keying = await guessKeying(image, pace);
  const grid = await guessGrid(image, keying, pace);
  const hasBackground = keying.colorKey !== undefined || (await hasTransparency(image, pace));
  return { isGrid: grid !== undefined || !hasBackground, grid: grid ?? usualGrid(image), keying };
}
