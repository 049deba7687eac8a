import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { cellsOf, sheetWith } from '../core/slicing/testing/sheets';
import { rect } from '../core/testing/rect';
import { jsonAtlas, jsonFrame, starlingXml } from '../engine/atlas/testing/reopen';
import { cutOut, readFrames } from '../engine/testing/exported-sheet';
import { filesIn, tempFolder } from '../engine/testing/folders';
import {
  CLEAR,
  colorAt,
  differenceOf,
  pattern,
  readPng,
  withMargin,
  writeFiles,
} from '../engine/testing/pictures';
import { useCommand } from './testing/command';

const spritey = useCommand();
const namesIn = (folder: string) => [...filesIn(folder).keys()];
const sizesIn = (folder: string) =>
  [...filesIn(folder).values()].map(readPng).map(({ width, height }) => `${width}x${height}`);

function oldAtlas() {
  return writeFiles(tempFolder(), {
    'sheet.xml': starlingXml(
      'sheet.png',
      'name="a.png" x="0" y="0" width="4" height="4"',
      'name="ui/b.png" x="20" y="9" width="3" height="5"',
    ),
    'sheet.png': pattern(32, 16),
  });
}

describe('spritey unpack', () => {
  it('restores each sprite of a rotated, trimmed atlas with several pages', () => {
    const art = Object.fromEntries(
      [0, 1, 2, 3].map((at) => [
        `${at % 2 ? 'hero' : 'ui/icons'}/s${at}.png`,
        withMargin(pattern(30, 7 + at, at), at, 2),
      ]),
    );
    const folder = tempFolder();
    writeFiles(`${folder}/art`, art);
    spritey.ok(folder, 'pack art -o out/sheet --rotate --max-size 22x32');
    expect([...readFrames(`${folder}/out/sheet-0.json`).values()].every((frame) => frame.rotated)).toBe(true);
    expect(spritey.ok(folder, 'unpack out/sheet-1.json -o back').written).toHaveLength(4);
    expect(namesIn(`${folder}/back`)).toEqual(Object.keys(art).sort());
    for (const name in art)
      expect(differenceOf(readPng(`${folder}/back/${name}`), art[name])).toBeUndefined();
  });

  it('writes every frame inside the folder, and none over another', () => {
    const names = ['../../x', '/etc/x', 'CON', 'a', 'A', 'a.png', 'C:\\x', 'b', 'b.png/c'];
    const frames = Object.fromEntries(names.map((name, at) => [name, jsonFrame(0, 0, at + 1, 1)]));
    const root = tempFolder();
    const folder = writeFiles(`${root}/deep/er`, {
      'sheet.json': jsonAtlas(frames),
      'sheet.png': pattern(16, 1),
    });
    expect(spritey.ok(folder, 'unpack sheet.json -o out').notices).toMatchObject([{ code: 'file-renamed' }]);
    expect(namesIn(root).filter((name) => !name.startsWith('deep/er/out/'))).toEqual([
      'deep/er/sheet.json',
      'deep/er/sheet.png',
    ]);
    expect(sizesIn(`${folder}/out`).sort()).toEqual(names.map((_, at) => `${at + 1}x1`));
    expect(new Set(namesIn(`${folder}/out`).map((name) => name.toLowerCase())).size).toBe(names.length);
    expect(namesIn(`${folder}/out`)).not.toContain('CON.png');
  });

  it('never replaces the image of the atlas, and then writes nothing', () => {
    const folder = writeFiles(tempFolder(), {
      'sheet.json': jsonAtlas({ a: jsonFrame(0, 0, 1, 1), 'sheet.png': jsonFrame(0, 0, 1, 1) }),
      'sheet.png': pattern(4, 4),
    });
    const before = filesIn(folder);
    expect(spritey.fails(1, folder, 'unpack sheet.json -o .')).toMatch('sheet.png: it is one of the sources');
    expect(filesIn(folder)).toEqual(before);
  });

  it('slices a grid with margin and spacing', () => {
    const folder = writeFiles(tempFolder(), {
      'tiles.png': sheetWith(30, 17, cellsOf(3, 2, 8, 6, 2, 1).slice(1)),
    });
    spritey.ok(folder, 'unpack tiles.png -o out --grid 8x6 --margin 2 --spacing 1');
    expect(namesIn(`${folder}/out`)).toEqual([0, 1, 2, 3, 4].map((at) => `tiles_${at}.png`));
    const first = readPng(`${folder}/out/tiles_0.png`);
    expect(differenceOf(first, sheetWith(8, 6, [rect(0, 0, 8, 6)]))).toBeUndefined();
  });

  it('detects sprites on a plain background, which becomes transparent', () => {
    const shapes = [rect(12, 1, 5, 3), rect(1, 1, 6, 2), rect(1, 3, 2, 4)];
    const folder = writeFiles(tempFolder(), { 'old.png': sheetWith(20, 10, shapes, [255, 0, 255, 255]) });
    expect(spritey.ok(folder, 'unpack old.png -o out --detect').notices[0].message).toMatch('#ff00ff');
    expect(sizesIn(`${folder}/out`)).toEqual(['6x6', '5x3']);
    expect(colorAt(readPng(`${folder}/out/old_0.png`), 5, 5)).toEqual(CLEAR);
    spritey.ok(folder, 'unpack old.png -o whole --detect --color-key none');
    expect(sizesIn(`${folder}/whole`)).toEqual(['20x10']);
  });

  it.each([
    [2, 'sheet.png', 'is an image'],
    [2, 'sheet.png --grid 4 --detect', 'cannot be used with'],
    [2, 'sheet.xml --spacing 1', 'need --grid'],
    [1, 'sheet.png --grid 64', 'No sprites were found'],
    [1, 'gone.json', 'no such file'],
  ] as const)('exits with %i for %s', (status, args, message) => {
    expect(spritey.fails(status, oldAtlas(), 'unpack -o out', args)).toMatch(message);
  });
});

describe('spritey pack on a data file', () => {
  it('converts it under the same frame names, repacked or in place', () => {
    const folder = oldAtlas();
    spritey.ok(folder, 'pack sheet.xml -o dense/new');
    spritey.ok(folder, 'pack sheet.xml -o same/new --keep-positions');
    const [dense, same] = ['dense', 'same'].map((it) => readFrames(`${folder}/${it}/new.json`));
    expect([...dense.keys()].sort()).toEqual(['a.png', 'ui/b.png']);
    expect(same.get('ui/b.png').frame).toEqual({ x: 20, y: 9, w: 3, h: 5 });
    expect(dense.get('ui/b.png').page.width).toBeLessThan(20);
    expect(colorAt(cutOut(dense.get('ui/b.png')), 0, 0)).toEqual(colorAt(pattern(32, 16), 20, 9));
  });

  it('never overwrites its image or its data', () => {
    const folder = oldAtlas();
    const before = filesIn(folder);
    expect(spritey.fails(1, folder, 'pack sheet.xml -o sheet')).toMatch(
      'sheet.png: it is one of the sources',
    );
    expect(
      spritey.fails(1, folder, 'pack sheet.xml -o sheet --format starling --image jpeg --background red'),
    ).toMatch('sheet.xml: it is one');
    expect(filesIn(folder)).toEqual(before);
  });

  it('takes what a shell makes of "*": the atlas once, new images, and nothing else', () => {
    const folder = writeFiles(oldAtlas(), {
      'extra.png': pattern(3, 3),
      'notes.txt': 'hello',
      'package.json': '{}',
    });
    const everything = () => namesIn(folder).filter((name) => !name.startsWith('.'));
    expect(spritey.ok(folder, 'pack -o all', everything()).atlases[0].sprites).toBe(3);
    expect(spritey.ok(folder, 'pack -o all', everything()).written).toEqual([]);
    expect(spritey.ok(folder, 'pack all.json -o again').atlases[0].sprites).toBe(3);
    writeFiles(folder, { 'sheet.xml': readFileSync(`${folder}/sheet.xml`).subarray(0, 70) });
    expect(spritey.fails(1, folder, 'pack -o all', everything())).toMatch(/sheet.xml.*line 2/);
  });
});
