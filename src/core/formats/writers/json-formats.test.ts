import { describe, expect, test } from 'vitest';
import { readAtlas } from '../read-atlas';
import { formatById } from '../registry';
import { animation, atlasOf, frame, PIVOTED, SLICED, write, written } from '../testing/atlases';

const TRIM_FIELDS = {
  frame: { x: 10, y: 20, w: 5, h: 3 },
  trimmed: true,
  spriteSourceSize: { x: 2, y: 1, w: 5, h: 3 },
  sourceSize: { w: 16, h: 8 },
};
const ABC = [frame('a'), frame('b'), frame('c')];

describe('pixi', () => {
  test('a rotated frame keeps its upright size, and the anchor is a fraction of the untrimmed image', () => {
    const { frames, meta } = JSON.parse(
      written('pixi', [frame('a', { ...PIVOTED, rotation: 'cw' })], { scale: 2 }),
    );
    expect(frames).toEqual({ a: { ...TRIM_FIELDS, rotated: true, anchor: { x: 0.25, y: 0.75 } } });
    expect(meta).toMatchObject({ image: 'sheet.png', size: { w: 64, h: 48 }, scale: '2' });
  });

  test('borders are edge widths', () => {
    expect(JSON.parse(written('pixi', [frame('a', SLICED)])).frames.a.borders).toEqual({
      left: 1,
      top: 2,
      right: 3,
      bottom: 4,
    });
  });

  test.each([0.5, 1, 2])('at scale %d borders are in the units of scale 1, and open as pixels', (scale) => {
    const edges = (width: number) => ({ left: width, top: width, right: width, bottom: width });
    const panel = frame('a', { width: 24 * scale, height: 24 * scale, borders: edges(10 * scale) });
    const [file] = write('pixi', atlasOf([panel], { scale }));
    expect(JSON.parse(file.text).frames.a.borders).toEqual(edges(10));
    expect(readAtlas(file).frames[0].borders).toEqual(panel.borders);
  });

  test('borders that fit only as pixels of a variant open as those', () => {
    const borders = { left: 20, top: 20, right: 20, bottom: 20 };
    const data = { frames: { a: { frame: { x: 0, y: 0, w: 48, h: 48 }, borders } }, meta: { scale: '2' } };
    expect(readAtlas({ name: 'sheet.json', text: JSON.stringify(data) }).frames[0].borders).toEqual(borders);
  });

  test('an animation that spans pages is listed in the first file, apart from those that the loader reads', () => {
    const frames = [frame('a'), frame('b', { page: 1 }), frame('c', { page: 2 })];
    const atlas = atlasOf(frames, { animations: [animation('walk', ['b', 'c'], { direction: 'reverse' })] });
    const [first, ...others] = write('pixi', atlas);
    expect(JSON.parse(first.text).spanningAnimations).toEqual({ 'hero/walk': ['c', 'b'] });
    expect(readAtlas(first, others).animations).toMatchObject([
      { name: 'hero/walk', frames: [{ name: 'c' }, { name: 'b' }] },
    ]);
    expect(formatById('pixi').snippet(atlas)).toContain(
      'AnimatedSprite.fromFrames(sheet.data.spanningAnimations["hero/walk"])',
    );
  });

  test('each page links all the others, and has the animations that lie wholly on it', () => {
    const frames = [frame('a'), frame('b', { page: 1 }), frame('c', { page: 1 }), frame('d', { page: 2 })];
    const animations = [
      animation('split', ['a', 'b']),
      animation('whole', ['b', 'c'], { direction: 'reverse' }),
    ];
    const pages = write('pixi', atlasOf(frames, { animations })).map(({ text }) => JSON.parse(text));
    expect(pages[1].meta.related_multi_packs).toEqual(['sheet-0.json', 'sheet-2.json']);
    expect(pages.map((page) => page.animations)).toEqual([
      undefined,
      { 'hero/whole': ['c', 'b'] },
      undefined,
    ]);
  });

  test('names that look like numbers stay in order', () => {
    expect(written('pixi', [frame('b'), frame('10'), frame('2')])).toMatch(/"b":.*\n.*"10":.*\n.*"2":/);
  });
});

describe('phaser', () => {
  test('a multiatlas has a texture for each page, and borders are the centre rectangle', () => {
    const files = write('phaser', atlasOf([frame('a', PIVOTED), frame('b', { ...SLICED, page: 1 })]));
    const { textures } = JSON.parse(files[0].text);
    expect(files.map(({ name }) => name)).toEqual(['sheet.json']);
    expect(textures.map(({ image }) => image)).toEqual(['sheet-0.png', 'sheet-1.png']);
    expect(textures[0].frames).toEqual([
      { filename: 'a', ...TRIM_FIELDS, rotated: false, pivot: { x: 0.25, y: 0.75 } },
    ]);
    expect(textures[1].frames[0]).toMatchObject({
      trimmed: false,
      scale9Borders: { x: 1, y: 2, w: 8, h: 4 },
    });
    expect(textures[1].frames[0]).not.toHaveProperty('pivot');
  });

  test('animations go to a file of their own', () => {
    const animations = [animation('walk', ['a', ['b', 250]], { direction: 'pingpong-reverse', loop: false })];
    const [, file] = write('phaser', atlasOf(ABC, { animations }));
    expect(file.name).toBe('sheet.anims.json');
    const frames = [
      { key: 'sheet', frame: 'b', duration: 250 },
      { key: 'sheet', frame: 'a', duration: 0 },
    ];
    expect(JSON.parse(file.text).anims).toEqual([
      { key: 'hero/walk', type: 'frame', frameRate: 10, repeat: 0, yoyo: true, frames },
    ]);
  });
});

test('json-array lists frames with their file names', () => {
  const { frames, meta } = JSON.parse(written('json-array', [frame('a', PIVOTED)]));
  expect(frames).toEqual([{ filename: 'a', ...TRIM_FIELDS, rotated: false, pivot: { x: 0.25, y: 0.75 } }]);
  expect(meta.image).toBe('sheet.png');
});

describe('aseprite', () => {
  test('a tag is an unbroken run, so a shared frame is listed again under a name of its own', () => {
    const animations = [
      animation('x', ['c', ['b', 250]], { loop: false }),
      animation('y', ['b', 'c'], { direction: 'pingpong-reverse' }),
    ];
    const { frames, meta } = JSON.parse(written('aseprite', ABC, { animations }));
    expect(frames.map((it) => `${it.filename} ${it.duration}`)).toEqual([
      'c 100',
      'b 250',
      '#2 b 100',
      '#3 c 100',
      'a 83',
    ]);
    expect(meta.frameTags).toEqual([
      { name: 'hero/x', from: 0, to: 1, direction: 'forward', repeat: '1' },
      { name: 'hero/y', from: 2, to: 3, direction: 'pingpong_reverse' },
    ]);
  });

  test('a second listing takes no sprite’s name, and opens as the sprite that it repeats', () => {
    const frames = [frame('a'), frame('#1 a', { x: 0 })];
    const [file] = write('aseprite', atlasOf(frames, { animations: [animation('x', ['a', 'a'])] }));
    expect(JSON.parse(file.text).frames.map((it) => it.filename)).toEqual(['a', '##1 a', '#1 a']);
    expect(readAtlas(file)).toMatchObject({
      frames: [{ name: 'a' }, { name: '#1 a' }],
      animations: [{ frames: [{ name: 'a' }, { name: 'a' }] }],
    });
  });

  test.each([
    ['pingpong', 'abcb'],
    ['pingpong-reverse', 'cbab'],
  ] as const)('a %s that plays once is written out, and says that it plays once', (direction, played) => {
    const animations = [animation('x', ['a', 'b', 'c'], { direction, loop: false })];
    const { frames, meta } = JSON.parse(written('aseprite', ABC, { animations }));
    expect(meta.frameTags).toEqual([{ name: 'hero/x', from: 0, to: 3, direction: 'forward', repeat: '1' }]);
    expect(frames.map((it) => it.filename.at(-1)).join('')).toBe(played);
  });

  test('a slice holds pivots and centres in pixels, with a key wherever they change', () => {
    const frames = [frame('a', PIVOTED), frame('b', PIVOTED), frame('c', SLICED), frame('d')];
    expect(JSON.parse(written('aseprite', frames)).meta.slices[0].keys).toEqual([
      { frame: 0, bounds: { x: 0, y: 0, w: 16, h: 8 }, pivot: { x: 4, y: 6 } },
      { frame: 2, bounds: { x: 0, y: 0, w: 12, h: 10 }, center: { x: 1, y: 2, w: 8, h: 4 } },
      { frame: 3, bounds: { x: 0, y: 0, w: 5, h: 3 } },
    ]);
  });
});
