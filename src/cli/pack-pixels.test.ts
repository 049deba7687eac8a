import { readFileSync } from 'node:fs';
import webp from '@cwasm/webp';
import { PNG } from 'pngjs';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { cutOut, faultsOfExport, readFrames } from '../engine/testing/exported-sheet';
import {
  BLUE,
  CLEAR,
  colorAt,
  differenceOf,
  GREEN,
  pattern,
  picture,
  pngBytes,
  readPng,
  RED,
  withMargin,
  type Color,
} from '../engine/testing/pictures';
import { framesIn, manySprites, PACK, spriteIn, withArt } from './testing/art';
import { useCommand } from './testing/command';

const spritey = useCommand();
const row = (...colors: Color[]) => picture(colors.length, 1, (x) => colors[x]);
const pageIn = (folder: string) => readPng(`${folder}/out/sheet.png`);
const faultsIn = (folder: string) => faultsOfExport(`${folder}/out/sheet.json`, `${folder}/art`);

describe('trim', () => {
  test('keeps an empty image as one pixel, and cuts nothing visible', () => {
    const folder = withArt({
      'empty.png': picture(8, 8, [9, 9, 9, 0]),
      'framed.png': picture(6, 6, (x, y) => (x % 5 && y % 5 ? RED : BLUE)),
      'faint.png': withMargin(row([10, 20, 30, 1]), 5, 2, 1, 3),
    });
    spritey.ok(folder, PACK);
    expect(Object.fromEntries(framesIn(folder))).toMatchObject({
      'art/empty': { frame: { w: 1, h: 1 }, sourceSize: { w: 8, h: 8 } },
      'art/framed': { frame: { w: 6, h: 6 } },
      'art/faint': { spriteSourceSize: { x: 5, y: 2, w: 1, h: 1 }, sourceSize: { w: 7, h: 6 } },
    });
    expect(faultsIn(folder)).toEqual([]);
  });

  test('a threshold cuts faint margins but no faint pixel inside; single sprites can be left whole', () => {
    const faint: Color = [1, 2, 3, 8];
    const image = row(faint, RED, faint, [0, 0, 0, 9], faint);
    const folder = withArt({ 'a.png': image, 'ui/b.png': image });
    spritey.ok(folder, PACK, '--alpha-threshold 8 --untrimmed ui');
    expect(spriteIn(folder, 'art/a')).toEqual(row(CLEAR, RED, faint, [0, 0, 0, 9], CLEAR));
    expect(spriteIn(folder, 'ui/b')).toEqual(image);
  });
});

describe('layout', () => {
  test('extrusion rings the trimmed pixels, corners included', () => {
    const corners = [RED, GREEN, BLUE, [1, 2, 3, 4]] as const;
    const folder = withArt({
      'a.png': withMargin(
        picture(2, 2, (x, y) => corners[y * 2 + x]),
        1,
        1,
      ),
    });
    spritey.ok(folder, PACK, '--extrude 1');
    expect(pageIn(folder)).toEqual(picture(4, 4, (x, y) => corners[(y >> 1) * 2 + (x >> 1)]));
    expect(framesIn(folder).get('art/a')?.frame).toEqual({ x: 1, y: 1, w: 2, h: 2 });
  });

  test('every gap is at least the padding, and the border stays clear', () => {
    const sprites = Object.entries(manySprites(30)).map(([name, image]) => [name, withMargin(image, 2, 1)]);
    const folder = withArt(Object.fromEntries(sprites));
    spritey.ok(folder, PACK, '--padding 1 --border 3');
    const { width, height } = pageIn(folder);
    const boxes = [...framesIn(folder).values()].map((it) => it.frame);
    for (const [index, a] of boxes.entries()) {
      expect(Math.min(a.x, a.y, width - a.x - a.w, height - a.y - a.h)).toBeGreaterThanOrEqual(3);
      for (const b of boxes.slice(0, index)) {
        expect(
          Math.max(a.x - b.x - b.w, b.x - a.x - a.w, a.y - b.y - b.h, b.y - a.y - a.h),
        ).toBeGreaterThanOrEqual(1);
      }
    }
  });

  test('duplicates share a rectangle and keep their own offsets, unless merging is off', () => {
    const folder = withArt({
      'f0.png': withMargin(pattern(4, 3), 1, 1),
      'f1.png': withMargin(pattern(4, 3), 3, 0),
    });
    const rectangles = () =>
      new Set([...framesIn(folder).values()].map((it) => JSON.stringify(it.frame))).size;
    spritey.ok(folder, PACK);
    expect([rectangles(), faultsIn(folder)]).toEqual([1, []]);
    spritey.ok(folder, PACK, '--no-merge');
    expect(rectangles()).toBe(2);
  });

  test('rotated sprites come back upright', () => {
    const folder = withArt({ 'tall.png': withMargin(pattern(3, 20), 2, 1), 'wide.png': pattern(20, 3, 1) });
    spritey.ok(folder, PACK, '--rotate --extrude 1 --max-size 24x12');
    expect(framesIn(folder).get('art/tall')?.rotated).toBe(true);
    expect(faultsIn(folder)).toEqual([]);
  });

  test.each([
    ['--size 100x70', 100, 70],
    ['--pot', 32, 16],
    ['--square', 20, 20],
    ['--multiple-of 12', 24, 12],
  ])('%s shapes the page', (flags, width, height) => {
    expect(spritey.ok(withArt({ 'a.png': pattern(20, 9) }), PACK, flags).atlases[0].pages).toMatchObject([
      { width, height },
    ]);
  });

  test('a grid has equal untrimmed cells in the chosen columns, at every scale', () => {
    const tiles = [0, 1, 2, 3, 4].map((index) => [`t${index}.png`, withMargin(pattern(2, 2, index), 1, 1)]);
    const folder = withArt(Object.fromEntries(tiles));
    spritey.ok(folder, PACK, '--layout grid --columns 3 --padding 0 --scale 1,2');
    for (const [name, side] of [
      ['sheet', 4],
      ['sheet@2x', 8],
    ] as const) {
      expect([...framesIn(folder, name).values()].map((it) => it.frame)).toEqual(
        tiles.map((_, index) => ({
          x: (index % 3) * side,
          y: Math.floor(index / 3) * side,
          w: side,
          h: side,
        })),
      );
    }
  });

  test('a pinned sprite stays where it is put', () => {
    const folder = withArt(manySprites(12));
    spritey.ok(folder, PACK, '--pin art/s3=17,9 --pin art/s5=0,0');
    expect(Object.fromEntries(framesIn(folder))).toMatchObject({
      'art/s3': { frame: { x: 17, y: 9 } },
      'art/s5': { frame: { x: 0, y: 0 } },
    });
    expect(faultsIn(folder)).toEqual([]);
    expect(spritey.fails(1, folder, PACK, '--pin s3=0,0')).toContain('there is no sprite "s3"');
  });

  test('classes can be kept on one page each', () => {
    const files = ['a/1', 'a/2', 'b/1', 'b/2'].map((name, index) => [`${name}.png`, pattern(10, 10, index)]);
    const folder = withArt(Object.fromEntries(files));
    spritey.ok(folder, PACK, '--max-size 34x10 --keep-classes-together');
    const frames = framesIn(folder, 'sheet-0');
    for (const name of ['a', 'b']) expect(frames.get(`${name}/1`)?.page).toBe(frames.get(`${name}/2`)?.page);
  });
});

describe('colour', () => {
  const MIXED = row(RED, [200, 100, 50, 0], [200, 100, 50, 128]);

  test('grey, keyed and interlaced images export their stored values', async () => {
    const grey = { width: 2, height: 1, data: Buffer.from([128, 7]) } as PNG;
    const folder = withArt({
      'grey.png': PNG.sync.write(grey, { colorType: 0, inputColorType: 0 }),
      'palette.png': await sharp(pngBytes(row(RED, CLEAR, BLUE)))
        .png({ palette: true })
        .toBuffer(),
      'interlaced.png': await sharp(pngBytes(pattern(9, 9)))
        .png({ progressive: true })
        .toBuffer(),
      'deep.png': await sharp(pngBytes(pattern(5, 5)))
        .toColourspace('rgb16')
        .withIccProfile('p3')
        .png()
        .toBuffer(),
    });
    spritey.ok(folder, PACK);
    expect(colorAt(spriteIn(folder, 'art/grey'), 0, 0)).toEqual([128, 128, 128, 255]);
    expect(spriteIn(folder, 'art/palette')).toEqual(row(RED, CLEAR, BLUE));
    expect(spriteIn(folder, 'art/interlaced')).toEqual(pattern(9, 9));
    expect(differenceOf(spriteIn(folder, 'art/deep'), readPng(`${folder}/art/deep.png`), 1)).toBeUndefined();
  });

  test.each<[string, Color, Color]>([
    ['--alpha clear', CLEAR, [200, 100, 50, 128]],
    ['--alpha keep', [200, 100, 50, 0], [200, 100, 50, 128]],
    ['--alpha bleed', [228, 50, 25, 0], [200, 100, 50, 128]],
    ['--alpha premultiply', CLEAR, [100, 50, 25, 128]],
    ['--background blue', BLUE, [100, 50, 152, 255]],
    ['--background #0000ff80', [0, 0, 255, 128], [134, 67, 118, 192]],
    ['--background #0000ff80 --alpha premultiply', [0, 0, 128, 128], [101, 50, 89, 192]],
  ])('%s', (flags, hidden, translucent) => {
    const folder = withArt({ 'a.png': MIXED });
    spritey.ok(folder, PACK, flags);
    expect(pageIn(folder)).toEqual(row(RED, hidden, translucent));
  });

  test('bleeding fills the whole margin and reaches into the padding, from the nearer sprite', () => {
    const folder = withArt({ 'a.png': row(RED, CLEAR, CLEAR), 'b.png': row(BLUE) });
    spritey.ok(folder, PACK, '--alpha bleed --no-trim --layout rows --max-size 6x1');
    const hiddenRed: Color = [255, 0, 0, 0];
    expect(pageIn(folder)).toEqual(row(RED, hiddenRed, hiddenRed, hiddenRed, [0, 0, 255, 0], BLUE));
  });
});

describe('image types', () => {
  test('lossless WebP is exact, under zero alpha too', () => {
    const image = picture(16, 16, (x, y) => [x * 16, y * 16, 77, y === 8 ? 0 : x * 15 + 1]);
    const folder = withArt({ 'a.png': image });
    expect(spritey.ok(folder, PACK, '--image webp --alpha keep').atlases[0].verified).toBe('pixels');
    const decode = (path: string) => {
      const { width, height, data } = webp.decode(readFileSync(path));
      return { width, height, data: new Uint8Array(data) };
    };
    expect(cutOut(readFrames(`${folder}/out/sheet.json`, decode).get('art/a')!)).toEqual(image);
  });

  test('PNG8 is exact for up to 256 colours', () => {
    const folder = withArt({ 'a.png': picture(16, 16, (x, y) => [x * 16, y * 16, 3, 255 - x]) });
    spritey.ok(folder, PACK, '--image png8');
    expect(PNG.sync.read(readFileSync(`${folder}/out/sheet.png`)).palette).toHaveLength(256);
    expect(faultsIn(folder)).toEqual([]);
  });

  test.each([
    ['--image png8', 'png', 'png'],
    ['--image webp --quality 95', 'webp', 'webp'],
    ['--image avif', 'avif', 'heif'],
    ['--image jpeg --background white', 'jpg', 'jpeg'],
  ])('%s is close to its source, and claims only its layout', async (flags, extension, format) => {
    const image = picture(32, 32, (x, y) => [100 + x * 2, 100 + y * 2, 90, 255]);
    const folder = withArt({ 'a.png': image });
    expect(spritey.run(folder, PACK, flags).stderr).toContain('1 sprite, layout verified, 1 page');
    const written = sharp(readFileSync(`${folder}/out/sheet.${extension}`));
    expect((await written.metadata()).format).toBe(format);
    expect(differenceOf(readPng(await written.png().toBuffer()), image, 12)).toBeUndefined();
  });

  test('a page too wide for WebP is refused', () => {
    const said = spritey.fails(1, withArt({ 'a.png': pattern(2, 2) }), PACK, '--image webp --size 16384x4');
    expect(said).toMatch(/sheet\.webp would be 16384×4, but WebP stops at 16383/);
  });
});

describe('scales', () => {
  test('nearest repeats each pixel exactly, and the padding is not scaled', () => {
    const image = withMargin(row([201, 101, 51, 10], GREEN), 1, 1);
    const folder = withArt({ 'a.png': image });
    spritey.ok(folder, PACK, '--scale 1,3 --resampling nearest --border 2');
    expect(spriteIn(folder, 'art/a', 'sheet@3x')).toEqual(
      picture(12, 9, (x, y) => colorAt(image, Math.floor(x / 3), Math.floor(y / 3))),
    );
    expect(framesIn(folder, 'sheet@3x').get('art/a')?.frame).toEqual({ x: 2, y: 2, w: 6, h: 3 });
    expect(Number(JSON.parse(readFileSync(`${folder}/out/sheet@3x.json`, 'utf8')).meta.scale)).toBe(3);
  });

  test('smooth scaling mixes in neither a neighbour nor a hidden colour', () => {
    const folder = withArt({
      'a.png': picture(4, 2, (x) => (x < 3 ? RED : [0, 255, 0, 0])),
      'b.png': picture(3, 3, BLUE),
    });
    spritey.ok(folder, PACK, '--scale 0.5,2 --padding 0 --alpha keep');
    expect(spriteIn(folder, 'art/a', 'sheet@0.5x')).toEqual(row(RED, [255, 0, 0, 128]));
    expect(spriteIn(folder, 'art/b', 'sheet@2x')).toEqual(picture(6, 6, BLUE));
  });

  test('SVG is drawn at the scale', () => {
    const svg =
      '<svg xmlns="http://www.w3.org/2000/svg" width="2" height="1"><rect width="0.5" height="1" fill="red"/></svg>';
    const folder = withArt({ 'a.svg': svg });
    spritey.ok(folder, PACK, '--scale 4');
    expect(spriteIn(folder, 'art/a', 'sheet@4x')).toEqual(picture(8, 4, (x) => (x < 2 ? RED : CLEAR)));
  });

  test('the size limit applies after scaling', () => {
    const said = spritey.fails(1, withArt({ 'a.png': pattern(20, 20) }), PACK, '--scale 1,2 --max-size 32');
    expect(said).toMatch(/At scale 2: art\/a .*40×40.*32×32/);
  });
});
