// Engines draw onto a black board of square cells, one sprite each, placed at the cell's centre.
import { expect } from '@playwright/test';
import type { Insets, Point, Rect, Size } from '../../src/core/geometry';
import type { Pixels } from '../../src/core/pixels/pixels';
import { BLACK, colorAt, differenceOf, picture } from '../../src/engine/testing/pictures';
import { ANIMATIONS, atScale, dotSize, drawPanel, DURATIONS, FPS, PANELS, PIVOTS, SPRITES } from './art';

/** In dots. */
const CELL = 40;
const COLUMNS = 8;
const ROWS = 7;

export interface Cell {
  /** The sprite that must appear. */
  sprite: string;
  /** Reach it by playing this animation for `time` milliseconds, or for `step` frames. */
  play?: { name: string; stem: string; loop: boolean; time: number; step: number };
  /** Draw it as a nine-slice of this size. The borders are for an engine whose files do not hold them. */
  stretch?: Size & Insets;
}

export const STILL_CELLS: Cell[] = [...SPRITES.keys()].map((sprite) => ({ sprite }));

export const STRETCHED_CELLS: Cell[] = [...PANELS].map(([sprite, { stretched, borders }]) => ({
  sprite,
  stretch: { ...stretched, ...borders },
}));

/** The middle of each frame. */
export const PLAYED_CELLS: Cell[] = ANIMATIONS.flatMap(({ stem, loop, frames, seen }) => {
  let end = 0;
  return seen.map((index, step) => {
    const sprite = frames[index];
    const duration = DURATIONS.get(sprite) ?? 1000 / FPS;
    end += duration;
    return { sprite, play: { name: `hero/${stem}`, stem, loop, time: end - duration / 2, step } };
  });
});

export const ALL_CELLS: Cell[] = [...STILL_CELLS, ...STRETCHED_CELLS, ...PLAYED_CELLS];

export interface Board extends Size {
  cells: (Cell & Point)[];
}

/** The area of the cell with this index, in the pixels of a scale. */
function cellArea(index: number, scale: number): Rect {
  const side = CELL * dotSize(scale);
  return { x: (index % COLUMNS) * side, y: Math.floor(index / COLUMNS) * side, width: side, height: side };
}

/** What to draw where, in the pixels of a scale. */
export function boardOf(cells: Cell[], scale: number): Board {
  const dot = dotSize(scale);
  const inPixels = <T extends object>(lengths: T): T =>
    Object.fromEntries(Object.entries(lengths).map(([key, dots]) => [key, dots * dot])) as T;
  return {
    ...inPixels({ width: CELL * COLUMNS, height: CELL * ROWS }),
    cells: cells.map((cell, index) => {
      const { x, y, width, height } = cellArea(index, scale);
      return {
        ...cell,
        stretch: cell.stretch && inPixels(cell.stretch),
        x: x + width / 2,
        y: y + height / 2,
      };
    }),
  };
}

export interface Anchoring {
  /** The point that the engine places when a sprite has no pivot, as a fraction of its size. */
  origin: Point;
  pivots: boolean;
}

export const TOP_LEFT: Point = { x: 0, y: 0 };
export const MIDDLE: Point = { x: 0.5, y: 0.5 };

function expectedCell({ sprite, stretch }: Cell, { origin, pivots }: Anchoring): Pixels {
  const source = stretch ? drawPanel(PANELS.get(sprite)!, stretch) : SPRITES.get(sprite)!;
  const pivot = (pivots && PIVOTS.get(sprite)) || origin;
  const [left, top] = [CELL / 2 - pivot.x * source.width, CELL / 2 - pivot.y * source.height];
  return picture(CELL, CELL, (cellX, cellY) => {
    const [x, y] = [cellX - left, cellY - top];
    const inside = x >= 0 && y >= 0 && x < source.width && y < source.height;
    return inside && colorAt(source, x, y)[3] > 0 ? colorAt(source, x, y) : BLACK;
  });
}

/** Every pixel of every cell equals the source at this scale. A function gives each cell a picture of its own. */
export function expectBoard(
  drawn: Pixels | ((cell: Cell) => Pixels),
  cells: Cell[],
  scale: number,
  anchoring: Anchoring,
): void {
  const { width, height } = boardOf(cells, scale);
  const faults = cells.flatMap((cell, index) => {
    const board = typeof drawn === 'function' ? drawn(cell) : drawn;
    expect([board.width, board.height]).toEqual([width, height]);
    const area = cellArea(index, scale);
    const shown = picture(area.width, area.height, (x, y) => {
      const color = colorAt(board, area.x + x, area.y + y);
      return color[3] === 0 ? BLACK : color;
    });
    const fault = differenceOf(shown, atScale(expectedCell(cell, anchoring), scale));
    return fault ? `${JSON.stringify(cell)}: ${fault}` : [];
  });
  expect(faults).toEqual([]);
}
