import { expect, test, vi } from 'vitest';
import { pattern, withMargin } from '../../engine/testing/pictures';
import { moveSprites } from '../edits/place-sprites';
import { renameClass } from '../edits/rename';
import { changeSettings } from '../edits/sheet-settings';
import { setPivot } from '../edits/sprite-data';
import { exportAtlas } from '../export/export-atlas';
import { DEFAULT_TARGET } from '../model/export-target';
import { images, Workbench } from '../pipeline/testing/workbench';
import { findProblems } from '../problems/find-problems';
import { memoizeUnplaced } from './resolved-sheet';

const THREE = images('art/a.png', 'art/b.png', 'art/c.png');

test('a record holds a sprite with its image, place, merge group and data', async () => {
  const twin = withMargin(pattern(6, 5, 1), 2, 3, 0, 0);
  const bench = await Workbench.linked({ 'art/a.png': twin, 'art/b.png': twin, 'art/c.png': pattern(9, 9) });
  await bench.edit((sheet) => setPivot(sheet, bench.ids('art/c'), { x: 0, y: 1 }));
  const [a, b, c] = bench.resolved.sprites;
  expect(a).toMatchObject({
    sprite: { subclass: 'a' },
    image: { width: 8, height: 8, box: { x: 2, y: 3, width: 6, height: 5 } },
    placement: { width: 6, height: 5 },
    mergeGroup: expect.any(String),
  });
  expect([b.mergeGroup, c.mergeGroup]).toEqual([a.mergeGroup, undefined]);
  expect(c).toMatchObject({ data: { pivot: { x: 0, y: 1 } }, origins: { pivot: 'user' } });

  await bench.delete('art/c.png');
  expect(bench.resolved.byId(c.sprite.id)).toMatchObject({ isMissing: true, image: undefined });
});

test('a rule reaches the export, for art that comes later too, and a nine-slice is not trimmed', async () => {
  const panel = (seed: number) => withMargin(pattern(8, 8, seed), 2, 2, 2, 2);
  const bench = await Workbench.linked({ 'art/ui/a.png': panel(1), 'art/hero/b.png': panel(2) });
  const borders = { left: 3, top: 3, right: 3, bottom: 3 };
  await bench.edit(() => ({ ...bench.project, rules: [{ match: 'ui/*', borders }] }));
  await bench.write({ 'art/ui/late.png': panel(3) });
  const { frames } = exportAtlas(bench.resolved, DEFAULT_TARGET);
  expect(frames.map((frame) => [frame.name, frame.width, frame.borders])).toEqual([
    ['hero/b', 8, undefined],
    ['ui/a', 12, borders],
    ['ui/late', 12, borders],
  ]);
  expect(bench.problems).toEqual([]);
});

test('two sheets that take turns do not evict each other', async () => {
  const benches = [await Workbench.linked(THREE), await Workbench.linked(THREE)];
  const look = ({ resolved, project }: Workbench) => [
    resolved,
    resolved.sprites,
    findProblems(resolved, project.targets),
  ];
  const first = benches.map(look);
  benches.map(look).forEach((again, at) => again.forEach((it, part) => expect(it).toBe(first[at][part])));
});

test('a move keeps what does not depend on places, and a rename does not', async () => {
  const bench = await Workbench.linked(THREE);
  await bench.edit((sheet) => changeSettings(sheet, { autoArrange: false }));
  const compute = vi.fn(() => ({}));
  const cached = memoizeUnplaced(compute);
  const { resolved, sheet } = bench;
  const moved = resolved.with(moveSprites(sheet, bench.ids('art/a'), { x: 40, y: 40 }));
  expect(moved.sprites[0].placement).not.toEqual(resolved.sprites[0].placement);
  expect(cached(moved)).toBe(cached(resolved));
  expect(moved.unmeasured).toBe(resolved.unmeasured);
  cached(resolved.with(renameClass(sheet, 'art', 'other').sheet));
  expect(compute).toHaveBeenCalledTimes(2);
});
