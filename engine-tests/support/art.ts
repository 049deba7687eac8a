// The sprites that every engine draws. All lengths are in dots: a dot is 2×2 pixels of a source file, so that the
// right picture is known exactly at half the size too.
import type { Insets, Point, Size } from '../../src/core/geometry';
import type { Direction } from '../../src/core/model/animation';
import type { Pixels } from '../../src/core/pixels/pixels';
import { CLEAR, colorAt, pattern, picture, withMargin } from '../../src/engine/testing/pictures';

export const SCALES = [0.5, 1, 2];

/** The side of a dot in a variant's pixels. */
export function dotSize(scale: number): number {
  return 2 * scale;
}

export function atScale(dots: Pixels, scale: number): Pixels {
  const dot = dotSize(scale);
  return picture(dots.width * dot, dots.height * dot, (x, y) =>
    colorAt(dots, Math.floor(x / dot), Math.floor(y / dot)),
  );
}

export interface Panel {
  borders: Insets;
  /** The size of the source. */
  size: Size;
  stretched: Size;
  /** The clear dots at its edges, which trimming would take. */
  margin: number;
}

export const PANELS = new Map<string, Panel>([
  [
    'ui/panel',
    {
      borders: { left: 2, top: 3, right: 4, bottom: 5 },
      size: { width: 8, height: 10 },
      stretched: { width: 20, height: 18 },
      margin: 0,
    },
  ],
  [
    'ui/bubble',
    {
      borders: { left: 3, top: 2, right: 2, bottom: 3 },
      size: { width: 6, height: 6 },
      stretched: { width: 20, height: 16 },
      margin: 1,
    },
  ],
  // Phaser takes this one for a three-slice.
  [
    'ui/bar',
    {
      borders: { left: 3, top: 0, right: 1, bottom: 0 },
      size: { width: 6, height: 4 },
      stretched: { width: 18, height: 4 },
      margin: 0,
    },
  ],
]);

/** Every row and column of the borders has a colour of its own, and the part that stretches has one for all. */
export function drawPanel({ borders, margin }: Panel, { width, height }: Size): Pixels {
  const shade = (at: number, length: number, before: number, after: number): number =>
    at < before ? 20 + 15 * at : at < length - after ? 130 : 255 - 15 * (length - at);
  return picture(width, height, (x, y) =>
    Math.min(x, y, width - 1 - x, height - 1 - y) < margin
      ? CLEAR
      : [
          shade(x, width, borders.left, borders.right),
          shade(y, height, borders.top, borders.bottom),
          99,
          255,
        ],
  );
}

/** Sizes are even, so that an engine that draws from the centre stays on whole pixels. */
export const SPRITES = new Map<string, Pixels>([
  ['hero/walk_1', withMargin(pattern(5, 3, 1), 2, 1, 9, 4)],
  ['hero/walk_2', withMargin(pattern(7, 5, 2), 6, 3, 3, 0)],
  ['hero/walk_3', withMargin(pattern(4, 7, 3), 0, 0, 12, 1)],
  // No page has room for both.
  ['hero/grow_1', pattern(18, 14, 7)],
  ['hero/grow_2', withMargin(pattern(16, 13, 8), 1, 1, 1, 0)],
  // The same pixels at two offsets share one rectangle.
  ['items/coin', withMargin(pattern(6, 5, 4), 1, 2, 3, 3)],
  ['items/coin copy', withMargin(pattern(6, 5, 4), 5, 0, 1, 1)],
  ["items/猫 & co's #1 100%", pattern(8, 6, 5)],
  ['items/nothing', picture(8, 8, CLEAR)],
  // Too tall for a page that allows rotation.
  ['props/pole', withMargin(pattern(5, 17, 6), 3, 1, 2, 2)],
  ...[...PANELS].map(([name, panel]): [string, Pixels] => [name, drawPanel(panel, panel.size)]),
]);

/** Fractions of the untrimmed image. Each falls on a whole dot. */
export const PIVOTS = new Map<string, Point>([
  ['hero/walk_1', { x: 0.25, y: 1 }],
  ['hero/walk_2', { x: 0.75, y: 0.25 }],
  ['hero/walk_3', { x: 0, y: 0.75 }],
  ['hero/grow_1', { x: 0.5, y: 1 }],
  ['hero/grow_2', { x: 1, y: 0 }],
  ['props/pole', { x: 0.7, y: 1 }],
  ['ui/bubble', { x: 1, y: 0.5 }],
]);

export interface SceneAnimation {
  /** Its name within the class `hero`. */
  stem: string;
  direction: Direction;
  loop: boolean;
  frames: string[];
  /** The indices of the frames that must be seen, in order. */
  seen: number[];
}

export const FPS = 10;

/** The frames that last longer than the rate says, in milliseconds. */
export const DURATIONS = new Map([
  ['hero/walk_2', 250],
  ['hero/walk_3', 150],
]);

const WALK = ['hero/walk_1', 'hero/walk_2', 'hero/walk_3'];
const GROW = ['hero/grow_1', 'hero/grow_2'];

export const ANIMATIONS: SceneAnimation[] = [
  { stem: 'walk', direction: 'forward', loop: true, frames: WALK, seen: [0, 1, 2, 0, 1, 2] },
  { stem: 'back', direction: 'reverse', loop: true, frames: WALK, seen: [2, 1, 0, 2, 1, 0] },
  { stem: 'sway', direction: 'pingpong', loop: true, frames: WALK, seen: [0, 1, 2, 1, 0, 1, 2, 1] },
  { stem: 'nod', direction: 'pingpong-reverse', loop: false, frames: WALK, seen: [2, 1, 0, 1] },
  { stem: 'pulse', direction: 'forward', loop: true, frames: GROW, seen: [0, 1, 0, 1] },
  { stem: 'grow', direction: 'forward', loop: false, frames: GROW, seen: [0, 1, 1, 1] },
  { stem: 'stand', direction: 'forward', loop: true, frames: [WALK[0]], seen: [0, 0] },
];
