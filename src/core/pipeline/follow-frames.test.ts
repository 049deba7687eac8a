import { describe, expect, test } from 'vitest';
import { pattern } from '../../engine/testing/pictures';
import { patchSprites } from '../edits/edit';
import { removeSprites } from '../edits/remove-sprites';
import { renameClass, renameSprites } from '../edits/rename';
import { animatedFile, Workbench } from './testing/workbench';

const STILL = { 'art/hero/fx.png': pattern(6, 1, 1), 'art/hero/other.png': pattern(5, 5) };
const MOVING = { ...STILL, 'art/hero/fx.png': animatedFile(1, 2) };

const FLAGS = [
  { untrimmed: true },
  { separate: true },
  { pinned: true },
  { pivot: { x: 0, y: 1 } },
  { borders: { left: 1, top: 0, right: 1, bottom: 0 } },
] as const;

function rename(bench: Workbench, label: string, name: object) {
  return bench.edit((sheet) => renameSprites(sheet, new Map([[bench.sprite(label).id, name]])));
}

describe('a file that gains a second frame, and loses it again', () => {
  test.each(FLAGS)('keeps %o on the first frame', async (flag) => {
    const bench = await Workbench.linked(STILL);
    await bench.edit((sheet) => patchSprites(sheet, bench.ids('hero/fx'), () => flag));
    const before = bench.sprite('hero/fx');
    await bench.write(MOVING);
    expect([bench.labels, bench.problems]).toEqual([['hero/fx/0', 'hero/other', 'hero/fx/1'], []]);
    expect(bench.sprite('hero/fx/0')).toMatchObject({ ...flag, id: before.id, frame: '0' });
    expect(bench.sheet.animations[0].frames).toHaveLength(2);
    await bench.write(STILL);
    expect([bench.labels, bench.problems]).toEqual([['hero/fx', 'hero/other'], []]);
    expect([bench.sprite('hero/fx'), bench.sheet.animations]).toEqual([before, []]);
  });

  test.each([
    [{ subclass: 'spark' }, 'hero/spark'],
    [{ className: 'effects' }, 'effects/fx'],
  ])('keeps the name %o', async (name, label) => {
    const bench = await Workbench.linked(STILL);
    await rename(bench, 'hero/fx', name);
    await bench.write(MOVING);
    expect([bench.labels, bench.sprite(label).frame]).toEqual([[label, 'hero/other', 'hero/fx/1'], '0']);
    await bench.write(STILL);
    expect([bench.labels, bench.problems]).toEqual([[label, 'hero/other'], []]);
  });

  test('keeps a slice', async () => {
    const bench = await Workbench.linked(STILL);
    const region = { x: 1, y: 0, width: 2, height: 1, rotation: 'none' } as const;
    await bench.edit((sheet) => patchSprites(sheet, bench.ids('hero/fx'), () => ({ region })));
    await bench.write(MOVING);
    expect(bench.problems).toEqual([]);
    expect(bench.sprite('hero/fx')).toMatchObject({ region, frame: '0' });
  });

  test('stays away if it was removed', async () => {
    const bench = await Workbench.linked(STILL);
    await bench.edit((sheet) => removeSprites(sheet, bench.ids('hero/fx')));
    for (const files of [MOVING, STILL]) {
      await bench.write(files);
      expect(bench.labels).toEqual(['hero/other']);
    }
  });

  test('is named by its frames if nothing was set', async () => {
    const bench = await Workbench.linked(STILL);
    await bench.write(MOVING);
    expect(bench.labels).toEqual(['hero/other', 'hero/fx/0', 'hero/fx/1']);
    await bench.write(STILL);
    expect(bench.labels).toEqual(['hero/other', 'hero/fx']);
  });
});

describe('a later frame that is deleted from its file', () => {
  const THREE = { 'art/fx.png': animatedFile(1, 2, 3) };
  const TWO = { 'art/fx.png': animatedFile(1, 2) };

  test.each([{ untrimmed: true }, { separate: true }, { subclass: 'last' }] as const)(
    'is marked missing if it has %o',
    async (set) => {
      const bench = await Workbench.linked(THREE);
      await bench.edit((sheet) => patchSprites(sheet, bench.ids('fx/2'), () => set));
      await bench.write(TWO);
      expect(bench.problems).toEqual([`warning missing ${bench.labels[2]}`]);
    },
  );

  test('just goes if only its whole class was renamed', async () => {
    const bench = await Workbench.linked(THREE);
    await bench.edit((sheet) => renameClass(sheet, 'fx', 'boom'));
    await bench.write(TWO);
    expect([bench.labels, bench.problems]).toEqual([['boom/0', 'boom/1'], []]);
  });
});
