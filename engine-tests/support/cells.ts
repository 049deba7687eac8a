// Engines draw onto a black board of square cells, one sprite each, placed at the cell's centre.
import { expect } from '@playwright/test';
import type { Pixels } from '../../src/core/pixels/pixels';
import { BLACK, colorAt, differenceOf, picture, readPng } from '../../src/engine/testing/pictures';
import { ANIMATIONS, panel, PANEL, PIVOTS, SPRITES } from './scene';

const CELL = 100;
const COLUMNS = 7;

export const BOARD = { width: CELL * COLUMNS, height: CELL * 5 };

export interface Cell {
  /** The sprite that must appear. */
  sprite: string;
  /** Reach it by playing this animation for `time` milliseconds, or to its frame number `step`. */
  play?: { name: string; stem: string; time: number; step: number };
  /** Draw it as a nine-slice of this size. */
  stretch?: { width: number; height: number };
}

export type PlacedCell = Cell & { x: number; y: number };

export const STILL_CELLS: Cell[] = [...SPRITES.keys()].map((sprite) => ({ sprite }));

export const STRETCHED_CELL: Cell = { sprite: PANEL, stretch: { width: 30, height: 26 } };

/** The middle of each frame, for two cycles. */
export const PLAYED_CELLS: Cell[] = ANIMATIONS.flatMap(({ name, stem, cycle }) => {
  let start = 0;
  return [...cycle, ...cycle].map(({ sprite, duration }, step) => {
    start += duration;
    return { sprite, play: { name, stem, time: start - duration / 2, step } };
  });
});

export function place(cells: Cell[]): PlacedCell[] {
  return cells.map((cell, at) => ({
    ...cell,
    x: (at % COLUMNS) * CELL + CELL / 2,
    y: Math.floor(at / COLUMNS) * CELL + CELL / 2,
  }));
}

export interface Anchoring {
  /** The point that the engine places when a sprite has no pivot, as a fraction of its size. */
  origin: 0 | 0.5;
  pivots: boolean;
}

function expectedCell({ sprite, stretch }: Cell, { origin, pivots }: Anchoring): Pixels {
  const source = stretch ? panel(stretch.width, stretch.height) : SPRITES.get(sprite)!;
  const pivot = (pivots && PIVOTS.get(sprite)) || { x: source.width * origin, y: source.height * origin };
  return picture(CELL, CELL, (cellX, cellY) => {
    const [x, y] = [cellX - CELL / 2 + pivot.x, cellY - CELL / 2 + pivot.y];
    const inside = x >= 0 && y >= 0 && x < source.width && y < source.height;
    return inside && colorAt(source, x, y)[3] > 0 ? colorAt(source, x, y) : BLACK;
  });
}

/** Every pixel of every cell equals the source. `density` is the board's pixels for each of the source's. */
export function expectBoard(png: Uint8Array, cells: PlacedCell[], anchoring: Anchoring, density = 1) {
  const board = readPng(png);
  expect([board.width, board.height]).toEqual([BOARD.width * density, BOARD.height * density]);
  const faults = cells.flatMap((cell) => {
    const drawn = picture(CELL, CELL, (x, y) =>
      colorAt(board, (cell.x - CELL / 2 + x) * density, (cell.y - CELL / 2 + y) * density),
    );
    const fault = differenceOf(drawn, expectedCell(cell, anchoring));
    return fault ? `${JSON.stringify(cell)}: ${fault}` : [];
  });
  expect(faults).toEqual([]);
}
