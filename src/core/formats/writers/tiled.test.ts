import { expect, test } from 'vitest';
import type { TextFile } from '../format';
import { after, animation, atlasOf, frame, refusal, write, written } from '../testing/atlases';
import { xmlOf } from '../testing/xml';

function idsOf([{ text }]: TextFile[]) {
  return Object.fromEntries(
    xmlOf(text).tileset.tile.map((tile) => [tile.properties.property.at(-1).value, Number(tile.id)]),
  );
}

test('each tile is a rectangle of its own image, and an animation is one more tile', () => {
  const animations = [animation('walk', ['a', ['b', 250]], { direction: 'reverse' })];
  const { tileset } = xmlOf(
    written('tiled', [frame('a'), frame('b', { page: 1, width: 9 })], { animations }),
  );
  expect(tileset).toMatchObject({
    version: '1.9',
    tilewidth: '9',
    tileheight: '3',
    tilecount: '3',
    columns: '0',
  });
  expect(tileset.tile).toMatchObject([
    {
      id: '0',
      x: '10',
      y: '20',
      width: '5',
      height: '3',
      image: { source: 'sheet-0.png', width: '64', height: '48' },
    },
    { id: '1', width: '9', image: { source: 'sheet-1.png' } },
    {
      id: '2',
      animation: {
        frame: [
          { tileid: '1', duration: '250' },
          { tileid: '0', duration: '100' },
        ],
      },
    },
  ]);
});

test('ids outlast additions and renamings, and those of removed tiles are not given out again', () => {
  const first = write('tiled', atlasOf([frame('b'), frame('c'), frame('d')]));
  const second = write(
    'tiled',
    atlasOf([frame('b', { id: 'imported again' }), frame('z', { id: 'id of c' })]),
    after(first),
  );
  const atlas = atlasOf([frame('a'), frame('b'), frame('z')]);
  const third = write('tiled', atlas, after(second));
  expect([first, second, third].map(idsOf)).toEqual([
    { b: 0, c: 1, d: 2 },
    { b: 0, z: 1 },
    { a: 3, b: 0, z: 1 },
  ]);
  expect(write('tiled', atlas, after(third))).toEqual(third);
});

test('a damaged tileset stops the export, since new ids would scramble the maps', () => {
  const previous = () => '<tileset>\n<<<<<<< HEAD';
  expect(refusal(() => write('tiled', atlasOf([frame('a')]), { previous }))).toMatch(
    /sheet\.tsx, line 2.*cannot be kept/,
  );
});
