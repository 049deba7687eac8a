import { describe, expect, test } from 'vitest';
import { addClass } from '../edits/rename';
import { placementsFrom } from '../model/placements';
import { createSheet, spriteLabel, type Sheet } from '../model/sheet';
import { canNestClass, nestClass, removeClass, renameClassExactly, withLastStep } from './class-edits';
import { buildClassTree, classesIn, lastStep, parentClass, spritesIn } from './class-tree';
import { parseSearch, searchTree, splitAtMatches } from './search';
import { findByTyping, idsInRange, parentRow, visibleRows } from './tree-rows';

function sheetOf(...labels: string[]): Sheet {
  const sprites = labels.map((id) => ({
    id,
    source: `/art/${id}.png`,
    frame: '',
    className: parentClass(id),
    subclass: lastStep(id),
  }));
  return { ...createSheet(), sprites, placements: placementsFrom(sprites.map(() => undefined)) };
}

const sheet = sheetOf(
  'hero/s (10)',
  'hero/s (2)',
  'hero/s (1)',
  'foes/boss',
  'foes/slime/hop',
  'foes/bat/fly',
  'foes-2/Bat',
);
const root = buildClassTree(sheet.sprites, ['ui/empty']);
const rowsWith = (...collapsed: string[]) => visibleRows(root, new Set(collapsed));
const found = (query: string) => spritesIn(searchTree(root, parseSearch(query)!)).map(spriteLabel);

describe('the tree', () => {
  test('nests classes, puts them before sprites and orders both naturally', () => {
    expect(
      rowsWith()
        .map(({ level, name }) => '.'.repeat(level - 1) + name)
        .join(' '),
    ).toBe('foes .bat ..fly .slime ..hop .boss foes-2 .Bat hero .s (1) .s (2) .s (10) ui .empty');
  });

  test('counts the sprites of nested classes too', () => {
    const counts = Object.fromEntries(classesIn(root).map(({ path, count }) => [path, count]));
    expect(counts).toEqual({
      foes: 3,
      'foes/bat': 1,
      'foes/slime': 1,
      'foes-2': 1,
      hero: 3,
      ui: 0,
      'ui/empty': 0,
    });
  });

  test('takes any text as a class', () => {
    const odd = buildClassTree(sheetOf('__proto__/constructor/猫').sprites, []);
    expect(visibleRows(odd, new Set()).map(({ name }) => name)).toEqual(['__proto__', 'constructor', '猫']);
  });

  test('hides what is in a collapsed class, and numbers each row among its siblings', () => {
    const rows = rowsWith('foes/bat', 'hero');
    expect(rows.slice(0, 5).map((row) => `${row.name} ${row.position}/${row.siblings}`)).toEqual([
      'foes 1/4',
      'bat 1/3',
      'slime 2/3',
      'hop 1/1',
      'boss 3/3',
    ]);
    expect([0, 3, 4].map((index) => parentRow(rows, index))).toEqual([-1, 2, 0]);
    expect(rows.at(-1)).toMatchObject({ name: 'empty', expanded: undefined });
  });

  test('a range takes in collapsed classes, and open ones whole only from class to class', () => {
    const rows = rowsWith('foes-2');
    const at = (name: string) => rows.findIndex((row) => row.name === name);
    expect(idsInRange(rows, at('s (1)'), at('boss'))).toEqual(['foes/boss', 'foes-2/Bat', 'hero/s (1)']);
    expect(idsInRange(rows, at('boss'), at('hero'))).toEqual(['foes/boss', 'foes-2/Bat']);
    expect(new Set(idsInRange(rows, at('foes-2'), at('hero'))).size).toBe(4);
  });

  test('type-ahead goes on from the cursor and wraps round', () => {
    const rows = rowsWith();
    const typed = (from: number, text: string) => rows[findByTyping(rows, from, text)]?.name;
    expect([typed(-1, 'f'), typed(1, 'b'), typed(1, 'ba'), typed(5, 'bb'), typed(13, 'B')]).toEqual([
      'foes',
      'boss',
      'bat',
      'Bat',
      'bat',
    ]);
    expect(typed(0, 'bx')).toBeUndefined();
  });
});

describe('search', () => {
  test('finds every word anywhere in class and subclass, in any case', () => {
    expect(found('BAT')).toEqual(['foes/bat/fly', 'foes-2/Bat']);
    expect(found(' hop  foes ')).toEqual(['foes/slime/hop']);
    expect(found('foes/bo')).toEqual(['foes/boss']);
    expect(parseSearch('  ')).toBeUndefined();
  });

  test('takes punctuation as text, and a decomposed letter as the composed one', () => {
    expect(found('(1')).toEqual(['hero/s (1)', 'hero/s (10)']);
    expect(found('.*')).toEqual([]);
    expect(
      searchTree(buildClassTree(sheetOf('a/caf\u00e9').sprites, []), parseSearch('e\u0301')!).count,
    ).toBe(1);
  });

  test('keeps only the classes that lead to a match or are one', () => {
    const classes = (query: string) =>
      classesIn(searchTree(root, parseSearch(query)!)).map(({ path }) => path);
    expect(classes('hop')).toEqual(['foes', 'foes/slime']);
    expect(classes('empty')).toEqual(['ui', 'ui/empty']);
  });

  test('marks the longest word where two overlap', () => {
    expect(splitAtMatches('Walk_left', parseSearch('wa walk t')!)).toEqual(['', 'Walk', '_lef', 't', '']);
  });
});

describe('editing classes', () => {
  test('a typed name replaces the last step, and a blank one is refused', () => {
    expect(withLastStep('foes/bat', ' air / moth ')).toBe('foes/air/moth');
    expect(() => renameClassExactly(sheet, 'foes/bat', withLastStep('foes/bat', ' / '))).toThrow(/blank/);
  });

  test('a typed name joins another class only if no two sprites would clash', () => {
    expect(renameClassExactly(sheetOf('a/x', 'b/y'), 'a', 'b').sprites.map(spriteLabel)).toEqual([
      'b/x',
      'b/y',
    ]);
    expect(() => renameClassExactly(sheetOf('a/x', 'b/x'), 'a', 'b')).toThrow(/same names/);
  });

  test('a class moves into any other, but not into itself', () => {
    expect(['hero', 'foes-2', 'foes', 'foes/bat', ''].map((to) => canNestClass('foes', to))).toEqual([
      true,
      true,
      false,
      false,
      false,
    ]);
    expect(nestClass(sheet, 'foes/bat', '').sheet.sprites.map(spriteLabel)).toContain('bat/fly');
  });

  test('a class goes only with its last sprite', () => {
    const declared = addClass(sheetOf('a/b/x', 'a/b/y'), 'a');
    expect(removeClass(declared, 'a', ['a/b/x']).classes).toEqual([{ name: 'a' }]);
    expect(removeClass(declared, 'a', ['a/b/x', 'a/b/y'])).toMatchObject({ classes: [], sprites: [] });
  });
});
