import { expect, test } from 'vitest';
import { pattern } from '../../engine/testing/pictures';
import { moveToClass, renameClass, renameSprites } from '../edits/rename';
import { changeFolder } from '../edits/sources';
import { setTargets } from '../export/fit-format';
import { DEFAULT_TARGET } from '../model/export-target';
import { draftOf } from '../resolve/draft';
import { animatedFile, images, Workbench } from './testing/workbench';

test('the class is the folder below the imported one, and the subclass the name without its extension', async () => {
  const bench = new Workbench(images('art/a.b.png', 'art/enemies/slime/hop.png', 'loose/e\u0301.png'));
  await bench.import(['art'], ['loose/e\u0301.png']);
  expect(bench.labels).toEqual(['art/a.b', 'enemies/slime/hop', 'loose/\u00e9']);
});

test('a file with several frames is a class of its own, and brings its animation', async () => {
  const bench = await Workbench.linked({ 'art/fx/spark.png': animatedFile(1, 2) });
  expect(bench.sheet.sprites.map((sprite) => sprite.className)).toEqual(['fx/spark', 'fx/spark']);
  expect(bench.sheet.animations).toHaveLength(1);
});

test('numbered files come in natural order and are no animation unasked', async () => {
  const bench = await Workbench.linked(images('art/s (10).png', 'art/s (2).png', 'art/s (1).png'));
  expect(bench.labels).toEqual(['art/s (1)', 'art/s (2)', 'art/s (10)']);
  expect(bench.sheet.animations).toEqual([]);
});

test('files with one name are all kept, and a clash gets a suffix and a notice', async () => {
  const bench = await Workbench.linked(images('art/a.jpg', 'art/a.png', 'art/sub/a.png'));
  expect(bench.labels).toEqual(['art/a', 'art/a~2', 'sub/a']);
  expect(bench.sprite('art/a').source).toBe(bench.path('art/a.png'));
  expect(bench.notices).toMatchObject([{ code: 'name-suffixed' }]);
  await bench.edit((sheet) => moveToClass(sheet, bench.ids('sub/a'), 'art'));
  expect(bench.labels).toEqual(['art/a', 'art/a~2', 'art/a~3']);
  expect(bench.notices).toMatchObject([{ code: 'name-suffixed' }]);
});

test('a typed name that is blank or taken is refused', async () => {
  const bench = await Workbench.linked(images('art/a.png', 'art/\u00e9.png'));
  const typing = (name) => () => renameSprites(bench.sheet, new Map([[bench.sprite('art/a').id, name]]));
  expect(typing({ subclass: ' ' })).toThrow('cannot be blank');
  expect(typing({ className: '/' })).toThrow('cannot be blank');
  expect(typing({ subclass: 'e\u0301' })).toThrow('There is already a sprite art/\u00e9');
});

test('adding a linked file again, singly or by its folder, only selects it', async () => {
  const bench = await Workbench.linked(images('art/deep/hero/a.png', 'art/b.png'));
  const before = bench.sheet;
  expect((await bench.import([], ['art/deep/hero/a.png'])).select).toEqual(bench.ids('deep/hero/a'));
  expect((await bench.import(['art/deep'])).select).toEqual(bench.ids('deep/hero/a'));
  expect(bench.sheet).toBe(before);
});

test('a folder that would clash gets a prefix, which can be edited', async () => {
  const bench = await Workbench.linked(images('art/hero/a.png', 'more/hero/a.png'));
  await bench.import(['more']);
  expect(bench.labels).toEqual(['hero/a', 'more/hero/a']);
  await bench.edit((sheet) => changeFolder(sheet, bench.path('more'), { prefix: 'dlc' }));
  expect(bench.labels).toEqual(['hero/a', 'dlc/hero/a']);
});

test('a renamed class stays renamed for new files', async () => {
  const bench = await Workbench.linked(images('art/hero/a.png'));
  await bench.edit((sheet) => renameClass(sheet, 'hero', 'player'));
  await bench.write({ 'art/hero/b.png': pattern(5, 5) });
  expect(bench.labels).toEqual(['player/a', 'player/b']);
});

test('two sprites with one frame name are an error that names both', async () => {
  const bench = await Workbench.linked(images('art/x/a.png', 'art/y/a.png'));
  await bench.edit(() =>
    setTargets(bench.project, [{ ...DEFAULT_TARGET, nameTemplate: '{subclass}' }], (sheet) =>
      draftOf(bench, sheet),
    ),
  );
  expect(bench.problems).toEqual([expect.stringMatching(/^error \S+ x\/a y\/a$/)]);
});

test('ids and places do not depend on where the folder is or on the order of the request', async () => {
  const names = ['art/a.png', 'art/b.png', 'art/c.png'];
  const [first, second] = [new Workbench(images(...names)), new Workbench(images(...names))];
  await first.import([], names);
  await second.import([], names.toReversed());
  expect(second.save()).toBe(first.save());
});
