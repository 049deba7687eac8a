import { describe, expect, test } from 'vitest';
import { pattern, withMargin } from '../../engine/testing/pictures';
import { moveSprites, placeSprites, separateSprites, setPinned } from '../edits/place-sprites';
import { removeSprites } from '../edits/remove-sprites';
import { renameClass } from '../edits/rename';
import { canCrop, crop, growSheet } from '../edits/resize-sheet';
import { changeSettings } from '../edits/sheet-settings';
import { arrangeNow } from '../layout/layout-state';
import { images, Workbench } from './testing/workbench';

const BY_HAND = { autoArrange: false };
const THREE = images('art/a.png', 'art/b.png', 'art/c.png');
const TWINS = { ...THREE, 'art/f0.png': pattern(9, 9), 'art/f1.png': withMargin(pattern(9, 9), 2, 1) };

describe('with auto-arrange on', () => {
  test('adding or removing gives the layout of a fresh import', async () => {
    const files = { ...THREE, 'big/z.png': pattern(40, 30) };
    const bench = await Workbench.linked(files);
    const without = bench.places;
    await bench.import(['big']);
    const fresh = new Workbench(files);
    await fresh.import(['art', 'big']);
    expect(bench.places).toEqual(fresh.places);
    await bench.edit((sheet) => removeSprites(sheet, bench.ids('big/z')));
    expect(bench.places).toEqual(without);
  });

  test('only a pinned sprite moves, and the others flow around it', async () => {
    const bench = await Workbench.linked(THREE);
    const ids = bench.ids('art/a');
    expect(moveSprites(bench.sheet, ids, { x: 1, y: 1 })).toBe(bench.sheet);
    await bench.edit((sheet) => setPinned(sheet, ids, true));
    await bench.edit((sheet) => placeSprites(sheet, ids, () => ({ x: 3, y: 2 })));
    expect(bench.places['art/a']).toMatchObject({ x: 3, y: 2 });
    expect(bench.problems).toEqual([]);
  });

  test('under Keep positions, adding moves nothing', async () => {
    const bench = await Workbench.linked(
      { ...THREE, 'z.png': pattern(40, 30) },
      { packing: { keepPositions: true } },
    );
    const before = bench.places;
    await bench.import([], ['z.png']);
    expect(bench.places).toMatchObject(before);
  });

  test('a change on disk places only the new and the resized sprites', async () => {
    const bench = await Workbench.linked(THREE);
    const { 'art/a': _, ...others } = bench.places;
    await bench.write({ 'art/a.png': pattern(30, 30), 'art/new.png': pattern(40, 20) });
    expect(bench.places).toMatchObject({ ...others, 'art/a': { width: 30 }, 'art/new': { width: 40 } });
    expect(bench.problems).toEqual([]);
  });

  test('renaming moves nothing, and a layout by class is out of date until Arrange Now', async () => {
    const bench = await Workbench.linked(images('art/a/1.png', 'art/b/1.png'), {
      packing: { layout: 'rows' },
    });
    const { placements } = bench.sheet;
    await bench.edit((sheet) => renameClass(sheet, 'a', 'z'));
    expect(bench.sheet).toMatchObject({ placements, layoutState: 'outdated' });
    await bench.edit(arrangeNow);
    expect(bench.places['z/1'].y).toBeGreaterThan(bench.places['b/1'].y);
    expect(bench.sheet.layoutState).toBe('current');
  });

  test('what does not fit goes to another page, and growing the sheet brings it back', async () => {
    const bench = await Workbench.linked({
      'art/a.png': pattern(100, 100, 1),
      'art/b.png': pattern(100, 100, 2),
    });
    const pages = () => Object.values(bench.places).map((place) => place.page);
    expect(pages().sort()).toEqual([0, 1]);
    expect(bench.notices).toMatchObject([{ code: 'more-pages' }]);
    await bench.edit((sheet) => growSheet(sheet, { width: 256, height: 128 }));
    expect(pages()).toEqual([0, 0]);
  });

  test('a sprite larger than a page stays, as an error', async () => {
    const bench = await Workbench.linked({ ...THREE, 'art/wide.png': pattern(200, 10) });
    expect(bench.problems).toEqual(['error too-large art/wide']);
    await bench.write({ 'art/wide.png': pattern(100, 10) });
    expect(bench.problems).toEqual([]);
    expect(bench.places['art/wide']).toMatchObject({ width: 100 });
  });
});

describe('with auto-arrange off', () => {
  test('a new sprite goes right of the last, else on a new row, else on a new page', async () => {
    const bench = await Workbench.linked({ 'art/z.png': pattern(60, 60) }, BY_HAND);
    for (const [seed, name] of ['y', 'x', 'w', 'v'].entries()) {
      await bench.write({ [`art/${name}.png`]: pattern(60, 60, seed + 1) });
    }
    const spots = Object.values(bench.places).map(({ page, x, y }) => `${page}: ${x},${y}`);
    expect(spots).toEqual(['0: 0,0', '0: 62,0', '0: 0,62', '0: 62,62', '1: 0,0']);
  });

  test('overlap by hand is a warning; overlap by growth and leaving the page are errors', async () => {
    const bench = await Workbench.linked(THREE, BY_HAND);
    await bench.edit((sheet) => moveSprites(sheet, bench.ids('art/b'), { x: -4, y: 0 }));
    expect(bench.problems).toEqual(['warning overlap art/b art/a']);
    await bench.edit((sheet) => moveSprites(sheet, bench.ids('art/b'), { x: 4, y: -1 }));
    expect(bench.problems).toEqual(['error outside-page art/b']);
    await bench.goTo(1);
    await bench.write({ 'art/a.png': pattern(14, 8) });
    expect(bench.problems).toEqual(['error grown-overlap art/a art/b']);
    await bench.open(bench.save());
    expect(bench.problems).toEqual(['error grown-overlap art/a art/b']);
  });

  test('Crop shifts the sprites together and never arranges', async () => {
    const bench = await Workbench.linked({ 'art/a.png': pattern(8, 8), 'art/b.png': pattern(6, 6) }, BY_HAND);
    await bench.edit((sheet) => placeSprites(sheet, bench.ids('art/a'), () => ({ x: 20, y: 50 })));
    await bench.edit((sheet) => placeSprites(sheet, bench.ids('art/b'), () => ({ x: 60, y: 30 })));
    await bench.edit(crop);
    expect(bench.places).toMatchObject({ 'art/a': { x: 0, y: 20 }, 'art/b': { x: 40, y: 0 } });
    expect(bench.sheet).toMatchObject({ width: 46, height: 28 });
    expect(canCrop(changeSettings(bench.sheet, { shrinkToFit: true }))).toBe(false);
  });
});

describe('duplicates', () => {
  test('are merged by arranging alone', async () => {
    const bench = await Workbench.linked(TWINS, BY_HAND);
    expect(bench.places['art/f1'].x).not.toBe(bench.places['art/f0'].x);
    await bench.edit(arrangeNow);
    expect(bench.places['art/f1']).toEqual({ ...bench.places['art/f0'], merged: true });
  });

  test('move and pin together until they are separated', async () => {
    const bench = await Workbench.linked(TWINS);
    await bench.edit((sheet) => changeSettings(sheet, BY_HAND));
    await bench.edit((sheet) => placeSprites(sheet, bench.ids('art/f0'), () => ({ x: 90, y: 90 })));
    await bench.edit((sheet) => setPinned(sheet, bench.ids('art/f0'), true));
    expect([bench.places['art/f1'].x, bench.sprite('art/f1').pinned]).toEqual([90, true]);
    await bench.edit((sheet) => separateSprites(sheet, bench.ids('art/f1')));
    expect(bench.places).toMatchObject({ 'art/f0': { x: 90, merged: false }, 'art/f1': { merged: false } });
    expect(bench.problems).toEqual([]);
  });

  test.each(['art/f0', 'art/f1'])('%s leaves for free space when its pixels change', async (changed) => {
    const bench = await Workbench.linked(TWINS);
    const { x, y } = bench.places[changed];
    await bench.write({ [`${changed}.png`]: pattern(9, 9, 5) });
    expect(bench.places[changed === 'art/f0' ? 'art/f1' : 'art/f0']).toMatchObject({ x, y, merged: false });
    expect(bench.places[changed]).not.toMatchObject({ x, y });
    expect(bench.problems).toEqual([]);
  });
});
