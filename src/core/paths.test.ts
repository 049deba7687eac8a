import { expect, test } from 'vitest';
import { extensionOf, folderOf, pathBelow, relativePath, resolvePath } from './paths';

test.each([
  ['/game/art', '/game/art/hero/a.png', 'hero/a.png'],
  ['/game/art', '/game/ui/a.png', '../ui/a.png'],
  ['/game/art', '/game/art', '.'],
  ['/', '/a.png', 'a.png'],
  ['C:/game', 'C:/art/a.png', '../art/a.png'],
  ['C:/game', 'D:/art/a.png', 'D:/art/a.png'],
  ['//server/share/game', '//server/share/a.png', '../a.png'],
  ['//server/share/game', '//server/other/a.png', '//server/other/a.png'],
])('from %s, %s is %s, and back', (from, path, relative) => {
  expect(relativePath(from, path)).toBe(relative);
  expect(resolvePath(from, relative)).toBe(path);
});

test('letter case parts two folders only where there are no drives', () => {
  expect(relativePath('C:/My Game', 'C:/MY GAME/Art/a.png')).toBe('Art/a.png');
  expect(relativePath('/game', '/GAME/a.png')).toBe('../GAME/a.png');
});

test('no path climbs above its root', () => {
  expect(resolvePath('C:/game', '../../../a')).toBe('C:/a');
  expect(['/a', '/', 'C:/a', 'C:/'].map(folderOf)).toEqual(['/', '/', 'C:/', 'C:/']);
});

test('a folder does not hold its neighbour with a longer name', () => {
  expect(pathBelow('/art', '/art2/a.png')).toBeUndefined();
  expect(pathBelow('/art', '/art/a.png')).toBe('a.png');
});

test('the extension is the last one of the file name', () => {
  expect(['/v1.2/a', '/a.b.png', '/.hidden'].map(extensionOf)).toEqual(['', '.png', '']);
});
