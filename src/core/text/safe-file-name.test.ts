import fc from 'fast-check';
import { expect, test } from 'vitest';
import { safeFileName, safeFilePaths } from './safe-file-name';

test.each([
  ['猫 #1 100%', '猫 #1 100%'],
  ['a/b\\c:d\n', 'a_b_c_d_'],
  ['..', '__'],
  ['.git', '_git'],
  ['end. ', 'end._'],
  ['', '_'],
  ['nul.tar', '_nul.tar'],
  ['COM1', '_COM1'],
  ['console', 'console'],
  ['猫'.repeat(200), '猫'.repeat(53)],
])('%j becomes %j', (name, safe) => {
  expect(safeFileName(name)).toBe(safe);
});

test('a good name keeps its path, and the others give way', () => {
  const names = ['../../x', 'x', 'a', 'A', 'A-2', 'Dir/1', 'dir/2', 'é', 'e\u0301', 'f', 'f.png/g'];
  const paths = ['x-2', 'x', 'a', 'A-3', 'A-2', 'Dir/1', 'Dir/2', 'é', 'é-2', 'f-2', 'f.png/g'];
  expect(safeFilePaths(names, '.png')).toEqual(paths.map((path) => `${path}.png`));
});

test('no path leaves the folder or meets another', () => {
  const name = fc.string({
    unit: fc.constantFrom('a', 'A', '/', '\\', '.', '..', ' ', ':', '-2', '.png', 'CON'),
    maxLength: 6,
  });
  const holds = fc.property(fc.array(name, { maxLength: 30 }), (names) => {
    const paths = safeFilePaths(names, '.png').map((path) => path.toLowerCase());
    expect(new Set(paths).size).toBe(names.length);
    for (const path of paths) {
      for (const step of path.split('/')) expect(step).toMatch(/^(?!con(\.|$))[^. \\:]([^\\:]*[^. \\:])?$/);
      expect(paths.filter((other) => other.startsWith(`${path}/`))).toEqual([]);
    }
  });
  fc.assert(holds, { seed: 2, numRuns: 200 });
});
