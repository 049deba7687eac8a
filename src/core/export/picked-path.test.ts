import { expect, test } from 'vitest';
import { DEFAULT_TARGET } from '../model/export-target';
import { targetPathOf } from './picked-path';

const SHEETS = [{ name: 'hero' }, { name: 'ui' }];

test.each([
  ['/out/sheet.PNG', '/out/sheet'],
  ['/out/sheet.json', '/out/sheet'],
  ['/out/sheet.v2', '/out/sheet.v2'],
])('choosing %s exports to %s', (picked, path) => {
  expect(targetPathOf(picked, DEFAULT_TARGET, [{ name: 'sheet' }])).toBe(path);
});

test.each([
  ['/out/game.png', '/out/game-{sheet}'],
  ['/out/hero.png', '/out/{sheet}'],
  ['/out/{sheet}-web.png', '/out/{sheet}-web'],
])('for several sheets, choosing %s exports to %s', (picked, path) => {
  expect(targetPathOf(picked, DEFAULT_TARGET, SHEETS)).toBe(path);
});

test('a target for one sheet of several keeps the name that was chosen', () => {
  expect(targetPathOf('/out/hero.png', { ...DEFAULT_TARGET, sheets: ['hero'] }, SHEETS)).toBe('/out/hero');
});
