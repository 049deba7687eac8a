import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { setRules } from '../core/edits/rules';
import { setPivot } from '../core/edits/sprite-data';
import { firstSheet, withSheet, type Project } from '../core/model/project';
import type { Rule } from '../core/model/rule';
import type { Pixels } from '../core/pixels/pixels';
import { loadProject } from '../engine/project-file';
import { cutOut, readFrames } from '../engine/testing/exported-sheet';
import {
  BLACK,
  CLEAR,
  colorAt,
  differenceOf,
  pattern,
  picture,
  RED,
  withMargin,
  writeFiles,
} from '../engine/testing/pictures';
import { saveProject } from '../engine/testing/save-project';
import { exportProject, pack } from './index';
import { withArt } from './testing/calls';

/** Saves an edited project of `ART`, adds the `later` art, and exports at scales 1 and 2. */
async function exported(edit: (project: Project) => Project, later: Parameters<typeof writeFiles>[1]) {
  const { cwd, ...options } = withArt();
  const path = `${cwd}/game.spritey`;
  await pack({ cwd, ...options, scale: [1, 2], animations: true, save: path });
  const { project, table } = await loadProject(path);
  await saveProject(path, edit(project), table);
  writeFiles(`${cwd}/art`, later);
  await exportProject({ cwd, project: path });
  const [frames, doubled] = ['sheet', 'sheet@2x'].map((name) => readFrames(`${cwd}/out/${name}.json`));
  return { frames, doubled, data: JSON.parse(readFileSync(`${cwd}/out/sheet.json`, 'utf8')) };
}

const withRules =
  (...rules: Rule[]) =>
  (project: Project) =>
    setRules(project, rules);

function enlarged(image: Pixels, times: number): Pixels {
  return picture(image.width * times, image.height * times, (x, y) =>
    colorAt(image, Math.floor(x / times), Math.floor(y / times)),
  );
}

test('art that arrives later comes out with its pivots, borders, margins and animations', async () => {
  const [pivot, borders] = [
    { x: 0.5, y: 1 },
    { left: 1, top: 2, right: 3, bottom: 1 },
  ];
  const { frames, data } = await exported(
    withRules({ match: 'bat/*', pivot, trim: false, animate: true }, { match: 'ui/panel*', borders }),
    {
      'bat/fly_1.png': withMargin(pattern(4, 4, 7), 2, 2),
      'bat/fly_2.png': pattern(4, 4, 8),
      'ui/panel.png': pattern(9, 9, 9),
    },
  );
  expect(frames.get('bat/fly_1')).toMatchObject({ anchor: pivot, frame: { w: 8, h: 8 } });
  expect(frames.get('ui/panel').borders).toEqual(borders);
  expect(data.animations['bat/fly']).toEqual(['bat/fly_1', 'bat/fly_2']);
});

test('a new frame is exported with the pivot of its animation', async () => {
  const pivot = { x: 0.5, y: 1 };
  const { frames } = await exported(
    (project) => {
      const sheet = firstSheet(project);
      return withSheet(
        project,
        setPivot(
          sheet,
          sheet.animations[0].frames.map((it) => it.spriteId),
          pivot,
        ),
      );
    },
    { 'hero/walk_3.png': pattern(5, 5, 4) },
  );
  expect(frames.get('hero/walk_3').anchor).toEqual(pivot);
});

test('a source scale resamples once from the file, and keeps pixel art sharp', async () => {
  const art = withMargin(
    picture(5, 3, (x, y) => [x * 50, y * 90, 200, 40 + x * 50]),
    1,
    2,
  );
  const fine = pattern(15, 12, 5);
  const line =
    '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"><rect x="1" width="1.5" height="4"/></svg>';
  const ninePatch = picture(22, 22, (x, y) => {
    if (x % 21 && y % 21) return RED;
    return (x === 0 || y === 0) && x + y > 5 && x + y < 17 ? BLACK : CLEAR;
  });
  const { frames, doubled } = await exported(
    withRules(
      { match: 'x2', sourceScale: 2 },
      { match: 'x3', sourceScale: 3 },
      { match: 'half', sourceScale: 0.5 },
    ),
    {
      'x2/fine.png': fine,
      'x2/box.9.png': ninePatch,
      'x3/art.png': enlarged(art, 3),
      'half/art.png': art,
      'half/line.svg': line,
    },
  );
  expect(frames.get('x2/fine').sourceSize).toEqual({ w: 8, h: 6 });
  expect(differenceOf(cutOut(doubled.get('x2/fine')), fine)).toBeUndefined();
  expect(differenceOf(cutOut(frames.get('x3/art')), art)).toBeUndefined();
  expect(differenceOf(cutOut(doubled.get('x3/art')), enlarged(art, 2))).toBeUndefined();
  expect(differenceOf(cutOut(frames.get('half/art')), enlarged(art, 2))).toBeUndefined();
  // Only drawing at the final size makes the line's half pixel a whole one.
  const drawn = picture(8, 8, (x) => (x >= 2 && x < 5 ? BLACK : CLEAR));
  expect(differenceOf(cutOut(frames.get('half/line')), drawn)).toBeUndefined();
  expect(differenceOf(cutOut(doubled.get('half/line')), enlarged(drawn, 2))).toBeUndefined();
  expect(frames.get('x2/box').borders).toEqual({ left: 3, top: 3, right: 2, bottom: 2 });
  // The file's own 5 and 4 pixels, which PixiJS counts at the game's size.
  expect(doubled.get('x2/box').borders).toEqual({ left: 2.5, top: 2.5, right: 2, bottom: 2 });
});

test('under the same layout too, art at 2× is its own pixels at scale 2, filled out to an even size', async () => {
  const art = withMargin(pattern(15, 13, 1), 3, 2, 1, 4);
  const options = withArt({ 'ui/odd.png': art, 'ui/other.png': pattern(33, 33, 3) });
  await pack({ ...options, scale: [0.5, 1, 2], sameLayout: true, sourceScale: ['2'] });
  const frame = readFrames(`${options.cwd}/out/sheet@2x.json`).get('ui/odd');
  expect(differenceOf(cutOut(frame), withMargin(art, 0, 0, 1, 1))).toBeUndefined();
});
