import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { filesIn, tempFolder } from '../engine/testing/folders';
import {
  CLEAR,
  colorAt,
  differenceOf,
  pattern,
  picture,
  readPng,
  RED,
  WHITE,
  writeFiles,
} from '../engine/testing/pictures';
import { pack, unpack } from './index';
import { ART, byName, codesOf, failureOf, pathsIn, withArt } from './testing/calls';

function withImage(image = pattern(8, 4)) {
  return { cwd: writeFiles(tempFolder(), { 'plain.png': image }), input: 'plain.png', output: 'cut' };
}

test('gives back the images that were packed, on disk or in memory', async () => {
  const packing = withArt();
  await pack(packing);
  const { cwd } = packing;
  const options = { cwd, input: 'out/sheet.json', output: 'cut' };
  const inMemory = await unpack({ ...options, write: false });
  expect(inMemory).toMatchObject({ ok: true, written: [] });
  expect(existsSync(`${cwd}/cut`)).toBe(false);

  const written = pathsIn(`${cwd}/cut`, ...Object.keys(ART));
  expect(await unpack(options)).toStrictEqual({ ok: true, written, notices: [] });
  expect(byName(`${cwd}/cut`, inMemory)).toEqual(filesIn(`${cwd}/cut`));
  for (const [name, image] of Object.entries(ART)) {
    expect(differenceOf(readPng(`${cwd}/cut/${name}`), image)).toBeUndefined();
  }
});

test('slices by a grid', async () => {
  const { files } = await unpack({ ...withImage(), grid: { width: 2, height: 4 }, write: false });
  expect(files).toHaveLength(4);
  expect(readPng(files[0].bytes)).toEqual(pattern(2, 4));
});

test('finds islands, and names the option that sets another background', async () => {
  const image = picture(12, 6, (x, y) => (y === 2 && x % 6 === 2 ? RED : [255, 0, 255, 255]));
  const { written, notices } = await unpack({ ...withImage(image), detect: true, minSize: 1 });
  expect(written.map((path) => readPng(path))).toEqual([picture(1, 1, RED), picture(1, 1, RED)]);
  expect(notices).toMatchObject([
    {
      message:
        '#ff00ff was taken as the background, except where a sprite surrounds it. `colorKey` clears a color everywhere, and `tolerance` sets how far it may vary.',
    },
  ]);
});

test('a guessed background may vary, and is kept inside a sprite; a given one is exact and goes everywhere', async () => {
  const eye = [255, 255, 255, 255];
  const face = picture(3, 3, (x, y) => (x === 1 && y === 1 ? eye : RED));
  const image = picture(19, 7, (x, y) =>
    x % 6 >= 2 && x % 6 <= 4 && y >= 2 && y <= 4
      ? colorAt(face, (x % 6) - 2, y - 2)
      : [255, 255 - ((x + y) % 3), 255, 255],
  );
  const cut = async (options: object) => {
    const { files } = await unpack({ ...withImage(image), detect: true, write: false, ...options });
    return files.map(({ bytes }) => readPng(bytes));
  };
  expect(await cut({})).toEqual([face, face, face]);
  expect(await cut({ colorKey: 'white' })).toHaveLength(1);
  expect(await cut({ colorKey: 'white', tolerance: 2, keepEnclosed: true })).toEqual([face, face, face]);
  const holed = await cut({ colorKey: 'white', tolerance: 2 });
  expect(holed.map((it) => colorAt(it, 1, 1)[3])).toEqual([0, 0, 0]);
  expect((await failureOf(cut({ tolerance: 255 }))).message).toMatch('No sprites were found');
});

test('a guessed white background leaves no hole for a white eye', async () => {
  const ring = picture(5, 5, (x, y) => (Math.abs(x - 2) + Math.abs(y - 2) === 1 ? RED : WHITE));
  const { files } = await unpack({ ...withImage(ring), detect: true, write: false });
  expect(readPng(files[0].bytes)).toEqual(
    picture(3, 3, (x, y) => (x !== 1 && y !== 1 ? CLEAR : colorAt(ring, x + 1, y + 1))),
  );
});

test.each<[object, string]>([
  [{}, 'plain.png is an image. Give its data file, or slice it with `grid` or `detect`.'],
  [{ grid: 4, detect: true }, '`grid` cannot be used with `detect`.'],
  [{ detect: true, spacing: 0 }, '`margin` and `spacing` need `grid`.'],
  [{ grid: 4, minSize: 2 }, '`mergeDistance` and `minSize` need `detect`.'],
  [{ grid: 4, colorKey: 'plaid' }, '`colorKey`: Give a CSS color, such as #ff00ff, or "none".'],
  [
    { grid: 4, tolerance: 2 },
    '`tolerance` and `keepEnclosed` need a color, from `colorKey` or guessed by `detect`.',
  ],
  [{ grid: 4, output: '' }, '`output`: A path cannot be empty.'],
])('refuses %o by name', async (wrong, message) => {
  const error = await failureOf(unpack({ ...withImage(), ...wrong }));
  expect([error.message, ...codesOf(error)]).toEqual([message, 'error bad-option']);
});
