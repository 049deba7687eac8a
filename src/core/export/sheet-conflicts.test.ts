import { expect, test } from 'vitest';
import { changeSettings } from '../edits/sheet-settings';
import { DEFAULT_TARGET } from '../model/export-target';
import { createSheet } from '../model/sheet';
import { sheetConflicts, theSheets } from './sheet-conflicts';

test('a conflict names the sheets that the target takes and that have the setting on', () => {
  const sheets = Object.entries({ hero: true, ui: true, tiles: false, other: true }).map(([name, trim]) =>
    changeSettings(createSheet({ name }), { packing: { trim } }),
  );
  const tiled = { ...DEFAULT_TARGET, format: 'tiled', sheets: ['hero', 'ui', 'tiles'] } as const;
  const conflicts = sheetConflicts([DEFAULT_TARGET, tiled], sheets);
  expect(conflicts.map((it) => [it.setting, theSheets(it.sheets)])).toEqual([
    ['trim', 'the sheets "hero", "ui"'],
  ]);
});
