import { expect, test } from 'vitest';
import { pattern } from '../../engine/testing/pictures';
import { suggestionFrom } from '../animations/suggestions';
import { images, Workbench } from '../pipeline/testing/workbench';
import { acceptAnimations } from './animations';
import { namingLosses } from './losses';
import { separateSprites, setPinned } from './place-sprites';
import { removeMissing, removeSprites } from './remove-sprites';
import { renameClass } from './rename';
import { changeFolder, relink } from './sources';
import { setClassPivot, setPivot } from './sprite-data';

const ART = {
  ...images('art/hero/a.png', 'art/hero/b.png', 'art/ui/c.png'),
  'art/ui/d.png': pattern(10, 8, 2),
};

/** With a pivot on hero/a. `lost` makes an edit, and gives what it says was dropped. */
async function withPivot() {
  const bench = await Workbench.linked(ART);
  await bench.edit((sheet) => setPivot(sheet, bench.ids('hero/a'), { x: 0, y: 1 }));
  const lost = (edit: Parameters<typeof namingLosses>[0], asked?: string[]) =>
    namingLosses(
      edit,
      new Set(asked),
    )(bench.sheet).notices.map(({ message }) => /dropped (.*)\. Undo/.exec(message)[1]);
  return { bench, lost };
}

test('a pattern, a relink and Remove Missing name the sprites that had settings, and no others', async () => {
  const { bench, lost } = await withPivot();
  const named = ['what you had set for "hero/a"'];
  expect(lost((sheet) => changeFolder(sheet, bench.path('art'), { exclude: ['hero'] }))).toEqual(named);
  expect(lost((sheet) => changeFolder(sheet, bench.path('art'), { exclude: ['ui'] }))).toEqual([]);
  expect(lost((sheet) => relink(sheet, bench.path('art/hero/b.png'), bench.path('art/hero/a.png')))).toEqual(
    named,
  );
  expect(lost((sheet) => relink(sheet, bench.path('art'), bench.path('moved')))).toEqual([]);
  await bench.delete('art/hero');
  expect(lost(() => removeMissing(bench.resolved))).toEqual(named);
});

test('removing sprites names the animations and folders that go with them', async () => {
  const { bench, lost } = await withPivot();
  await bench.edit((sheet) => acceptAnimations(sheet, [suggestionFrom([bench.sprite('hero/b')])]));
  const removing = (ids: string[]) => lost((sheet) => removeSprites(sheet, ids), ids);
  expect(removing(bench.ids('hero/a'))).toEqual([]);
  expect(removing(bench.ids(...bench.labels))).toEqual([
    `the animation "hero/b"; the link to the folder "${bench.path('art')}"`,
  ]);
});

test('joining two classes names the default pivot that gives way, and Separate the pin', async () => {
  const { bench, lost } = await withPivot();
  await bench.edit((sheet) =>
    setClassPivot(setClassPivot(sheet, 'hero', { x: 0, y: 0 }), 'ui', { x: 1, y: 1 }),
  );
  expect(lost((sheet) => renameClass(sheet, 'hero', 'player'))).toEqual([]);
  expect(lost((sheet) => renameClass(sheet, 'hero', 'ui'))).toEqual([
    'the default pivot of the class "hero"',
  ]);
  await bench.edit((sheet) => setPinned(sheet, bench.ids('ui/d'), true));
  expect(lost((sheet) => separateSprites(sheet, bench.ids('ui/d')))).toEqual(['the pin of "ui/d"']);
});
