// The art as a project, and its export by the built command.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { ROOT } from '../../scripts/setup/run.js';
import type { Notice } from '../../src/core/notice';
import { fromNativePath } from '../../src/engine/files/native-path';
import { pattern, writeFiles } from '../../src/engine/testing/pictures';
import { ANIMATIONS, atScale, dotSize, DURATIONS, FPS, PANELS, PIVOTS, SPRITES } from './art';

export interface Scene {
  /** Holds `art`, `scene.spritey` and the export, in `out`. */
  folder: string;
  scale: number;
  /** The base of the variant's file names. */
  name: string;
  /** The same for each page. */
  pages: string[];
  notices: Notice[];
}

interface Options {
  rotate?: boolean;
  onePage?: boolean;
  /** With Same layout and Stable names, as a new project has them. */
  isNew?: boolean;
}

export function spritey(...args: string[]): string {
  return execFileSync(process.execPath, [`${ROOT}/dist/cli/spritey.js`, ...args], {
    encoding: 'utf8',
    stdio: 'pipe',
  });
}

/** Gives the saved project its pivots, borders and animations, the scale, and a page to suit that. */
function author(path: string, scale: number, { rotate, onePage, isNew = false }: Options): void {
  const project = JSON.parse(readFileSync(path, 'utf8'));
  const [sheet] = project.sheets;
  const ids = new Map<string, string>();
  for (const sprite of sheet.sprites) {
    const name = `${sprite.class}/${sprite.subclass}`;
    const borders = PANELS.get(name)?.borders;
    ids.set(name, sprite.id);
    sprite.pivot = PIVOTS.get(name);
    sprite.borders =
      borders && Object.fromEntries(Object.entries(borders).map(([side, dots]) => [side, dots * dotSize(1)]));
  }
  sheet.animations = ANIMATIONS.map(({ stem, direction, loop, frames }) => ({
    id: stem,
    class: 'hero',
    name: stem,
    fps: FPS,
    loop,
    direction,
    frames: frames.map((name) => ({ spriteId: ids.get(name), duration: DURATIONS.get(name) })),
  }));
  const [width, height] = (onePage ? [64, 64] : [24, rotate ? 16 : 24]).map(
    (dots) => dots * dotSize(isNew ? 1 : scale),
  );
  Object.assign(sheet, { width, height, layoutState: 'pending' });
  Object.assign(project.targets[0], {
    path: 'out/sheet',
    scales: [scale],
    resampling: 'nearest',
    sameLayout: isNew,
    stableNames: isNew,
  });
  writeFileSync(path, JSON.stringify(project));
}

function exportProject(folder: string, scale: number, { isNew }: Options = {}): Scene {
  const { atlases, notices } = JSON.parse(spritey('export', `${folder}/scene.spritey`, '--json'));
  const name = scale === 1 ? 'sheet' : `sheet@${scale}x`;
  const count: number = atlases[0].pages.length;
  const pages = Array.from({ length: count }, (_, page) =>
    count > 1 && !(isNew && page === 0) ? `${name}-${page}` : name,
  );
  return { folder, scale, name, pages, notices };
}

export function exportScene(format: string, scale: number, options: Options = {}): Scene {
  const sources = [...SPRITES].map(([name, dots]) => [`art/${name}.png`, atScale(dots, 1)]);
  const folder = writeFiles(fromNativePath(test.info().outputPath()), Object.fromEntries(sources));
  const flags = [
    '--format',
    format,
    '--save',
    `${folder}/scene.spritey`,
    ...(options.rotate ? ['--rotate'] : []),
  ];
  spritey('pack', `${folder}/art`, '-o', `${folder}/out/sheet`, ...flags);
  author(`${folder}/scene.spritey`, scale, options);
  const scene = exportProject(folder, scale, options);
  expect(scene.pages.length > 1, 'the sprites take several pages').toBe(!options.onePage);
  return scene;
}

/** For files that an engine's editor has saved since: they still say what Spritey would write. */
export function expectUpToDate({ folder }: Scene): void {
  expect(() => spritey('export', `${folder}/scene.spritey`, '--check')).not.toThrow();
}

/** The new page has none in Godot yet, and the export says so. */
function isOfImportOptions(code: string, path = '') {
  return code === 'engine-file-differs' && path.endsWith('.import');
}

/** Exports again with a new sprite that fills a page and comes first by name, so that the others move. */
export function exportWithNewSprite({ folder, scale, pages, notices }: Scene): Scene {
  writeFiles(folder, { 'art/background/sky.png': atScale(pattern(24, 24, 9), 1) });
  const scene = exportProject(folder, scale);
  expect(scene.pages.length).toBeGreaterThan(pages.length);
  const known = new Set(notices.map(({ code }) => code));
  expect(
    scene.notices.filter(({ code, path }) => !known.has(code) && !isOfImportOptions(code, path)),
    'new notices',
  ).toEqual([]);
  return scene;
}
