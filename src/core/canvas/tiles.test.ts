import { describe, expect, it } from 'vitest';
import { BLUE, CLEAR, colorAt, pattern, picture, RED } from '../../engine/testing/pictures';
import { inflate, turned } from '../geometry';
import { renderPart } from '../pixels/image-part';
import { rect } from '../testing/rect';
import { MarkRaster } from './mark-raster';
import { piece } from './testing/pieces';
import { levelFor, paintTile, partOnTile, TILE_SIDE, TileScratch, tilesOver } from './tiles';

function painted(pieces: Parameters<typeof paintTile>[2], { level = 0, column = 0, extrude = 0 } = {}) {
  const words = new Int32Array(TILE_SIDE ** 2).fill(0xdeadbeef);
  paintTile(words, { level, column, row: 0 }, pieces, extrude, new TileScratch());
  const pixels = { width: TILE_SIDE, height: TILE_SIDE, data: new Uint8Array(words.buffer) };
  return (x: number, y: number) => colorAt(pixels, x, y);
}

describe('tiles', () => {
  const image = pattern(6, 3);

  it('never have fewer pixels than the screen shows', () => {
    expect([8, 1, 0.51, 0.5, 0.26, 0.25, 1 / 32].map(levelFor)).toEqual([0, 0, 0, 1, 1, 2, 4]);
  });

  it('cover an area, left of the page too', () => {
    expect(tilesOver(rect(-1, 0, 513, 512), 1).map(({ column, row }) => [column, row])).toEqual([
      [-1, 0],
      [0, 0],
    ]);
  });

  it('carry a sprite across their edge', () => {
    const pieces = [[piece(0, rect(TILE_SIDE - 2, 1, 6, 3)), image]] as const;
    expect(painted(pieces)(TILE_SIDE - 1, 2)).toEqual(colorAt(image, 1, 1));
    const next = painted(pieces, { column: 1 });
    expect([next(0, 2), next(3, 3), next(4, 3), next(0, 0)]).toEqual([
      colorAt(image, 2, 1),
      colorAt(image, 5, 2),
      CLEAR,
      CLEAR,
    ]);
  });

  it('turn a rotated sprite clockwise and repeat its edges as extrusion', () => {
    const at = painted([[piece(0, rect(10, 10, 3, 6), true), image]], { extrude: 2 });
    expect([at(12, 10), at(14, 8), at(10, 10), at(8, 17)]).toEqual([
      colorAt(image, 0, 0),
      colorAt(image, 0, 0),
      colorAt(image, 0, 2),
      colorAt(image, 5, 2),
    ]);
    expect([at(15, 8), at(8, 18)]).toEqual([CLEAR, CLEAR]);
  });

  it('blend a later sprite over an earlier one', () => {
    const top = picture(2, 1, (x) => [0, 0, 255, x * 51]);
    const at = painted([
      [piece(0, rect(0, 0, 2, 1)), picture(2, 1, RED)],
      [piece(1, rect(0, 0, 2, 1)), top],
    ]);
    expect([at(0, 0), at(1, 0)]).toEqual([RED, [204, 0, 51, 255]]);
  });

  it('average when reduced, without darkening the edges', () => {
    const stripes = picture(3, 2, (x) => (x % 2 ? RED : BLUE));
    const at = painted([[piece(0, rect(0, 0, 3, 2)), stripes]], { level: 1 });
    expect([at(0, 0), at(1, 0), at(2, 0)]).toEqual([[127, 0, 127, 255], [0, 0, 255, 127], CLEAR]);
    expect(painted([[piece(0, rect(16, 0, 16)), picture(16, 16, RED)]], { level: 4 })(1, 0)).toEqual(RED);
  });
});

describe('a large sprite', () => {
  const image = pattern(1100, 1000);
  const blocks = picture(1100, 1000, (x, y) => [x >> 2, y >> 2, (x >> 10) * 99, 255]);

  /** Every tile near the piece, painted from the whole image and from the tile's own part of it. */
  function expectSameFromParts(source, shown, level: number, extrude: number) {
    const scratch = new TileScratch();
    for (const tile of tilesOver(inflate(shown, extrude), level)) {
      const part = partOnTile(shown, tile);
      const pixels = renderPart(source, part);
      expect(Math.max(pixels.width, pixels.height)).toBeLessThanOrEqual(TILE_SIDE + 1);
      const [whole, partial] = [[shown, source] as const, [shown, pixels, part] as const].map((it) => {
        const words = new Int32Array(TILE_SIDE ** 2);
        paintTile(words, tile, [it], extrude, scratch);
        return Buffer.from(words.buffer);
      });
      expect(partial.equals(whole), JSON.stringify(tile)).toBe(true);
    }
  }

  it.each([false, true])('is drawn exactly from parts no larger than a tile (rotated: %s)', (rotated) => {
    const shown = piece(0, { x: TILE_SIDE + 1, y: 37, ...turned(image, rotated) }, rotated);
    expectSameFromParts(image, shown, 0, 3);
    expectSameFromParts(blocks, { ...shown, x: 260, y: 36 }, 2, 0);
  });
});

describe('the mark raster', () => {
  const rows = ({ words, size }: MarkRaster) => words.join('').match(new RegExp(`.{${size.width}}`, 'g'));

  it('frames outside or inside a box, and clips to itself without wrapping round', () => {
    const raster = new MarkRaster({ width: 7, height: 4 });
    raster.frame(rect(0, 1, 1, 2), 1, 1);
    raster.frame(rect(4, 1, 4, 3), 2, -1);
    expect(rows(raster)).toEqual(['1100000', '0100222', '0100200', '1100222']);
  });

  it('knows what it has drawn, and clears it', () => {
    const raster = new MarkRaster({ width: 6, height: 3 });
    raster.hatch(rect(1, 1, 4, 9), 3, 4);
    expect(rows(raster)).toEqual(['000000', '033000', '030030']);
    expect(raster.drawn).toEqual(rect(1, 1, 4, 2));
    raster.clear();
    expect([raster.drawn, raster.words.some(Boolean)]).toEqual([undefined, false]);
  });
});
