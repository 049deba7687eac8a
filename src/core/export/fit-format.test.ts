import { expect, test } from 'vitest';
import { pattern, withMargin } from '../../engine/testing/pictures';
import { changeSettings } from '../edits/sheet-settings';
import { DEFAULT_TARGET } from '../model/export-target';
import { Workbench } from '../pipeline/testing/workbench';
import { exportAtlas } from './export-atlas';
import { atlasProblems } from './export-problems';
import { resolveConflicts, targetConflicts } from './fit-format';

test('on a sheet laid out by hand, only the sprites that a format cannot take get new places', async () => {
  const art = {
    'art/plain.png': pattern(8, 8, 1),
    'art/tall.png': pattern(6, 40, 2),
    'art/trimmed.png': withMargin(pattern(4, 4, 3), 5, 5),
  };
  // The tall sprite fits the first page only when it is rotated.
  const bench = await Workbench.linked(art, { width: 64, height: 32, packing: { rotate: true } });
  await bench.edit((sheet) => changeSettings(sheet, { autoArrange: false, height: 128 }));
  const target = { ...DEFAULT_TARGET, format: 'tiled', path: '/out/sheet' } as const;
  const codes = () => atlasProblems(target, exportAtlas(bench.resolved, target)).map(({ code }) => code);
  const plain = bench.places['art/plain'];
  expect(codes()).toEqual(['rotate-not-carried', 'trim-not-carried']);

  const conflicts = targetConflicts([target, { ...target, format: 'phaser' }], bench.sheet);
  expect(conflicts.map(({ setting }) => setting)).toEqual(['rotate', 'trim']);
  await bench.edit(() => resolveConflicts(bench.resolved, conflicts));
  expect([codes(), bench.problems]).toEqual([[], []]);
  expect(bench.places).toMatchObject({
    'art/plain': plain,
    'art/tall': { rotated: false },
    'art/trimmed': { width: 14 },
  });
});
