// The sprites that every engine draws, and their export by the built command.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { ROOT } from '../../scripts/setup/run.js';
import type { Pixels } from '../../src/core/pixels/pixels';
import { fromNativePath } from '../../src/engine/files/native-path';
import { CLEAR, pattern, picture, withMargin, writeFiles } from '../../src/engine/testing/pictures';

export const PANEL = 'ui/panel';
export const BORDERS = { left: 2, top: 3, right: 4, bottom: 5 };

/** Each of the nine parts has one colour, so that the stretched picture is known exactly. */
export function panel(width: number, height: number): Pixels {
  const part = (at: number, size: number, before: number, after: number) =>
    at < before ? 40 : at < size - after ? 130 : 220;
  return picture(width, height, (x, y) => [
    part(x, width, BORDERS.left, BORDERS.right),
    part(y, height, BORDERS.top, BORDERS.bottom),
    99,
    255,
  ]);
}

/** Sizes are even, so that an engine that draws from the centre stays on whole pixels. */
export const SPRITES = new Map<string, Pixels>([
  ['hero/walk_1', withMargin(pattern(5, 3, 1), 2, 1, 9, 4)],
  ['hero/walk_2', withMargin(pattern(7, 5, 2), 6, 3, 3, 0)],
  ['hero/walk_3', withMargin(pattern(4, 7, 3), 0, 0, 12, 1)],
  // The same pixels at two offsets share one rectangle.
  ['items/coin', withMargin(pattern(6, 5, 4), 1, 2, 3, 3)],
  ['items/coin copy', withMargin(pattern(6, 5, 4), 5, 0, 1, 1)],
  ["items/猫 & co's #1 100%", pattern(8, 6, 5)],
  ['items/nothing', picture(8, 8, CLEAR)],
  // Too tall for a page that allows rotation.
  ['props/pole', withMargin(pattern(9, 41, 6), 3, 1, 2, 4)],
  ['props/wall', pattern(44, 28, 7)],
  ['props/roof', withMargin(pattern(42, 27, 8), 1, 3, 3, 0)],
  [PANEL, panel(12, 14)],
]);

/** In pixels of the untrimmed image. */
export const PIVOTS = new Map([
  ['hero/walk_1', { x: 4, y: 8 }],
  ['hero/walk_2', { x: 12, y: 2 }],
  ['hero/walk_3', { x: 0, y: 6 }],
  ['props/pole', { x: 7, y: 46 }],
]);

const WALK = ['hero/walk_1', 'hero/walk_2', 'hero/walk_3'];

/** `cycle` is what must be seen, in order, with milliseconds. */
export const ANIMATIONS = [
  {
    stem: 'walk',
    direction: 'forward',
    durations: [undefined, 250, 50],
    cycle: [
      [0, 100],
      [1, 250],
      [2, 50],
    ],
  },
  {
    stem: 'back',
    direction: 'reverse',
    durations: [],
    cycle: [
      [2, 100],
      [1, 100],
      [0, 100],
    ],
  },
  {
    stem: 'sway',
    direction: 'pingpong',
    durations: [],
    cycle: [
      [0, 100],
      [1, 100],
      [2, 100],
      [1, 100],
    ],
  },
].map((animation) => ({
  ...animation,
  name: `hero/${animation.stem}`,
  cycle: animation.cycle.map(([index, duration]) => ({ sprite: WALK[index], duration })),
}));

function spritey(...args: string[]) {
  return execFileSync(process.execPath, [`${ROOT}/dist/cli/spritey.js`, ...args], {
    encoding: 'utf8',
    stdio: 'pipe',
  });
}

interface Options {
  rotate?: boolean;
  onePage?: boolean;
  scales?: string;
}

/** Packs the sprites, gives the saved project its pivots, borders and animations, and exports that. */
export function exportScene(format: string, { rotate, onePage, scales = '1' }: Options = {}): string {
  const folder = fromNativePath(test.info().outputPath());
  const [path, out] = [`${folder}/scene.spritey`, `${folder}/out`];
  mkdirSync(folder, { recursive: true });
  writeFiles(
    `${folder}/art`,
    Object.fromEntries([...SPRITES].map(([name, pixels]) => [`${name}.png`, pixels])),
  );
  const size = onePage ? '128' : rotate ? '48x32' : '48';
  const flags = ['--format', format, '--max-size', size, '--scale', '1', ...(rotate ? ['--rotate'] : [])];
  spritey('pack', `${folder}/art`, '-o', `${out}/sheet`, '--save', path, ...flags);

  const project = JSON.parse(readFileSync(path, 'utf8'));
  const [sheet] = project.sheets;
  const ids = new Map<string, string>();
  for (const sprite of sheet.sprites) {
    const name = `${sprite.class}/${sprite.subclass}`;
    const [pivot, { width, height }] = [PIVOTS.get(name), SPRITES.get(name)!];
    ids.set(name, sprite.id);
    if (pivot) sprite.pivot = { x: pivot.x / width, y: pivot.y / height };
    if (name === PANEL) sprite.borders = BORDERS;
  }
  sheet.animations = ANIMATIONS.map(({ stem, direction, durations }) => ({
    id: stem,
    class: 'hero',
    name: stem,
    fps: 10,
    loop: true,
    direction,
    frames: WALK.map((name, at) => ({ spriteId: ids.get(name), duration: durations[at] })),
  }));
  Object.assign(project.targets[0], { scales: scales.split(',').map(Number), resampling: 'nearest' });
  // A variant has the same limit on its size, so it needs a larger page.
  if (scales !== '1') Object.assign(sheet, { width: 256, height: 256 });
  writeFileSync(path, JSON.stringify({ ...project, sheets: [{ ...sheet, layoutState: 'pending' }] }));

  const [report] = JSON.parse(spritey('export', path, '--json')).atlases;
  expect(report.pages.length > 1, 'the sprites take several pages').toBe(!onePage && scales === '1');
  return out;
}
