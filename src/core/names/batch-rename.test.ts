import { expect, test } from 'vitest';
import { spriteLabel } from '../model/sheet';
import { KEEP_NAMES, planRename, type RenameRule } from './batch-rename';

/** A label that starts with "!" is in the sheet but not selected. */
function renamed(labels: string[], rule: Partial<RenameRule>) {
  const sprites = labels.map((id) => {
    const [className, subclass] = id.replace('!', '').split('/');
    return { id, source: '', frame: '', className, subclass };
  });
  const ids = new Set(labels.filter((label) => !label.startsWith('!')));
  return planRename(sprites, ids, { ...KEEP_NAMES, ...rule }).map(
    ({ name, fault }) => spriteLabel(name) + (fault ? ` ${fault}` : ''),
  );
}

test('replaces every match, in any case unless told otherwise', () => {
  expect(renamed(['a/Run_run'], { find: 'run', replacement: 'go' })).toEqual(['a/go_go']);
  expect(renamed(['a/Run_run'], { find: 'run', replacement: 'go', matchCase: true })).toEqual(['a/Run_go']);
});

test('takes what is typed and what is in a name as plain text', () => {
  expect(renamed(['a/x.(1)'], { find: '.(', replacement: '$&' })).toEqual(['a/x$&1)']);
  expect(renamed(['a/$&{n}'], { replacement: '{name}!', isPattern: true })).toEqual(['a/$&{n}!']);
  expect(renamed(['a/two\nlines'], { replacement: 'one' })).toEqual(['a/one']);
});

test('numbers in natural order, in each class or straight through', () => {
  const labels = ['a/f10', 'b/g', 'a/f2'];
  const rule = { replacement: '{name}_{n}', start: 9, digits: 2 };
  expect(renamed(labels, rule)).toEqual(['a/f2_09', 'a/f10_10', 'b/g_09']);
  expect(renamed(labels, { ...rule, restartInEachClass: false })).toEqual(['a/f2_09', 'a/f10_10', 'b/g_11']);
});

test('a name that does not match uses up no number', () => {
  expect(renamed(['a/ax', 'a/b', 'a/cx'], { find: 'x', replacement: '{n}' })).toEqual([
    'a/a1',
    'a/b',
    'a/c2',
  ]);
});

test('a regular expression gives groups, and a broken one a reason', () => {
  expect(renamed(['a/12_walk'], { find: '(\\d+)_(.*)', replacement: '$2_$1', isPattern: true })).toEqual([
    'a/walk_12',
  ]);
  expect(() => renamed(['a/b'], { find: '(', isPattern: true })).toThrow(
    'This is not a regular expression: unterminated group.',
  );
});

test('changes classes when asked to', () => {
  expect(renamed(['a/a'], { part: 'className', replacement: 'old/ {name}' })).toEqual(['old/a/a']);
});

test('marks blank names, and clashes with each other and with the rest of the sheet', () => {
  expect(
    renamed(['a/x1', 'a/x2', 'b/x1', 'c/x1', '!c/x', 'd/1'], {
      find: '\\d',
      replacement: '',
      isPattern: true,
    }),
  ).toEqual(['a/x taken', 'a/x taken', 'b/x', 'c/x taken', 'd/ blank']);
});

test('a name that the same rename frees is no clash', () => {
  expect(renamed(['a/1', 'a/2'], { replacement: '{n}', start: 2 })).toEqual(['a/2', 'a/3']);
});
