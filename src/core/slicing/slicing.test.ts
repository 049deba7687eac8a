import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { contains, inflate, overlaps } from '../geometry';
import { UNPACED } from '../pace';
import type { Pixels } from '../pixels/pixels';
import { seededRandom } from '../random';
import { rect } from '../testing/rect';
import { draggedEdges, edgesNear, movedWithin } from './adjust';
import { guessKeying } from './background';
import { clearKey, type Keying } from './color-key';
import { findSlices, type SliceMethod } from './find-slices';
import { firstGuess } from './first-guess';
import { guessGrid } from './guess-grid';
import { inReadingOrder, mergeNearby } from './rectangles';
import { cellsOf, sheetWith } from './testing/sheets';

const MAGENTA = { r: 255, g: 0, b: 255, a: 255 };
const detect = (mergeDistance = 0, minSize = 1) => ({ by: 'detection', mergeDistance, minSize }) as const;
const slices = (image: Pixels, method: SliceMethod, keying: Keying = {}) =>
  findSlices(image, method, keying, UNPACED);
const gridOf = (image: Pixels) => guessGrid(image, {}, UNPACED);
const guess = (image: Pixels) => firstGuess(image, UNPACED);
const colorKeyOf = async (image: Pixels) => (await guessKeying(image, UNPACED)).colorKey;

describe('a grid', () => {
  const cells = cellsOf(3, 2, 8, 6, 2, 1);
  const filled = cells.toSpliced(1, 1);
  const image = sheetWith(30, 17, filled);

  it('skips empty cells, by size and by count alike', async () => {
    expect(await slices(image, { by: 'size', width: 8, height: 6, margin: 2, spacing: 1 })).toEqual(filled);
    expect(await slices(image, { by: 'count', columns: 3, rows: 2, margin: 2, spacing: 1 })).toEqual(filled);
  });

  it('takes cells of the colour key for empty', async () => {
    const keyed = sheetWith(30, 17, filled, [255, 0, 255, 255]);
    const method = { by: 'size', width: 8, height: 6, margin: 2, spacing: 1 } as const;
    expect(await slices(keyed, method)).toEqual(cells);
    expect(await slices(keyed, method, { colorKey: MAGENTA })).toEqual(filled);
  });

  it('gives no more columns than were asked for, and no partial cell', async () => {
    const solid = sheetWith(11, 4, [rect(0, 0, 11, 4)]);
    expect(await slices(solid, { by: 'count', columns: 4, rows: 1, margin: 0, spacing: 0 })).toEqual(
      cellsOf(4, 1, 2, 4),
    );
    expect(await slices(solid, { by: 'size', width: 4, height: 4, margin: 0, spacing: 0 })).toEqual(
      cellsOf(2, 1, 4, 4),
    );
    expect(await slices(solid, { by: 'size', width: 12, height: 4, margin: 0, spacing: 0 })).toEqual([]);
  });

  it('refuses more cells than a sheet can hold', async () => {
    const solid = sheetWith(300, 300, [], [1, 2, 3, 255]);
    await expect(slices(solid, { by: 'size', width: 1, height: 1, margin: 0, spacing: 0 })).rejects.toThrow(
      '50,000 sprites',
    );
  });
});

describe('the first guess', () => {
  it.each([
    [8, 4, 32, 48],
    [6, 1, 24, 24],
    [1, 5, 20, 18],
  ])('finds %i×%i cells of %i×%i around figures of varied size', async (columns, rows, width, height) => {
    const random = seededRandom(width);
    const figures = cellsOf(columns, rows, width, height).map((cell) => inflate(cell, -1 - random(5)));
    const image = sheetWith(
      columns * width,
      rows * height,
      figures.slice(0, rows > 1 && columns > 1 ? -3 : undefined),
    );
    expect(await gridOf(image)).toEqual({ width, height, margin: 0, spacing: 0 });
  });

  it.each([
    [0, 1],
    [1, 1],
    [3, 2],
  ])('finds margin %i and spacing %i between solid tiles', async (margin, spacing) => {
    const length = (count: number) => 2 * margin + count * (16 + spacing) - spacing;
    const image = sheetWith(length(7), length(5), cellsOf(7, 5, 16, 16, margin, spacing));
    expect(await gridOf(image)).toEqual({ width: 16, height: 16, margin, spacing });
  });

  it('finds a grid that leaves the end of a larger page empty', async () => {
    const image = sheetWith(128, 128, cellsOf(5, 4, 21, 21, 0, 1));
    expect(await gridOf(image)).toEqual({ width: 21, height: 21, margin: 0, spacing: 1 });
  });

  it('finds tiles that touch by their seams', async () => {
    expect(await gridOf(sheetWith(144, 72, cellsOf(8, 4, 18, 18)))).toMatchObject({ width: 18, height: 18 });
  });

  it('falls back to square cells, or to the whole image', async () => {
    expect((await guess(sheetWith(200, 50, [], [9, 9, 9, 255]))).grid).toMatchObject({
      width: 50,
      height: 50,
    });
    expect((await guess(sheetWith(3, 7, []))).grid).toMatchObject({ width: 3, height: 7 });
  });

  it('proposes detection for scattered sprites, and keys out no tile of a full grid', async () => {
    const scattered = [rect(1, 2, 40, 9), rect(3, 14, 12, 30), rect(20, 13, 27, 17), rect(18, 33, 25, 14)];
    expect(await guess(sheetWith(48, 48, scattered, [255, 0, 255, 255]))).toMatchObject({
      isGrid: false,
      keying: { colorKey: MAGENTA },
    });
    const { isGrid, keying } = await guess(sheetWith(64, 64, cellsOf(4, 4, 16, 16)));
    expect([isGrid, keying]).toEqual([true, {}]);
  });

  it('offers a colour key only for an opaque image with a plain outline', async () => {
    expect(await colorKeyOf(sheetWith(20, 20, [rect(0, 0, 9, 9)], [255, 0, 255, 255]))).toEqual(MAGENTA);
    expect(await colorKeyOf(sheetWith(20, 20, [rect(0, 0, 9, 9)]))).toBeUndefined();
    expect(await colorKeyOf(sheetWith(20, 20, cellsOf(4, 4, 5, 5)))).toBeUndefined();
  });
});

describe('detection', () => {
  it('joins pixels that touch at a corner, and arms that meet further down', async () => {
    const image = sheetWith(20, 9, [
      rect(0, 0, 1, 1),
      rect(1, 1, 1, 1),
      rect(5, 0, 1, 5),
      rect(9, 1, 1, 4),
      rect(5, 5, 5, 1),
    ]);
    expect(await slices(image, detect())).toEqual([rect(0, 0, 2, 2), rect(5, 0, 5, 6)]);
  });

  it('merges across the distance and no further, and then drops specks', async () => {
    const image = sheetWith(30, 8, [rect(0, 0, 4, 4), rect(6, 0, 1, 1), rect(20, 0, 1, 1)]);
    expect(await slices(image, detect(1, 2))).toEqual([rect(0, 0, 4, 4)]);
    expect(await slices(image, detect(2, 2))).toEqual([rect(0, 0, 7, 4)]);
    expect(await slices(image, detect(2, 1))).toEqual([rect(0, 0, 7, 4), rect(20, 0, 1, 1)]);
  });

  it('needs the colour key on a sheet without alpha', async () => {
    const sprites = [rect(1, 1, 4, 4), rect(8, 2, 3, 3)];
    const image = sheetWith(12, 6, sprites, [255, 0, 255, 255]);
    expect(await slices(image, detect())).toEqual([rect(0, 0, 12, 6)]);
    expect(await slices(image, detect(), { colorKey: MAGENTA })).toEqual(sprites);
  });

  it('agrees with merging the single pixels of random images', async () => {
    const dots = fc.array(fc.tuple(fc.nat(23), fc.nat(23)), { maxLength: 90, size: 'max' });
    await fc.assert(
      fc.asyncProperty(dots, fc.integer({ min: 1, max: 3 }), async (points, distance) => {
        const pixels = points.map(([x, y]) => rect(x, y, 1, 1));
        const image = sheetWith(24, 24, pixels);
        expect(await slices(image, detect(distance))).toEqual(
          inReadingOrder(await mergeNearby(pixels, distance, UNPACED)),
        );
        const found = await slices(image, detect());
        for (const pixel of pixels) {
          const around = found.filter((each) => contains(each, pixel));
          expect(around).toHaveLength(1);
          expect(
            pixels.filter((other) => overlaps(inflate(pixel, 1), other) && !contains(around[0], other)),
          ).toEqual([]);
        }
      }),
      { seed: 6, numRuns: 150 },
    );
  });
});

describe('a guessed background', () => {
  const sprites = cellsOf(3, 1, 8, 8, 4, 6);
  const noisy = (levels: number) => {
    const image = sheetWith(44, 16, sprites, [200, 200, 200, 255]);
    const random = seededRandom(levels);
    return {
      ...image,
      data: image.data.map((value) => (value === 200 ? value + random(levels + 1) : value)),
    };
  };

  it.each([2, 9, 20])('may vary by %i levels', async (levels) => {
    const keying = await guessKeying(noisy(levels), UNPACED);
    expect(await slices(noisy(levels), detect(), keying)).toEqual(sprites);
  });

  it('is exact on a clean sheet, though a pale sprite or a glow touches the edge', async () => {
    const glow = cellsOf(20, 1, 1, 3);
    for (const image of [
      sheetWith(40, 40, [rect(0, 0, 9, 9)], [255, 255, 255, 255], () => [247, 247, 247, 255]),
      sheetWith(40, 40, glow, [255, 255, 255, 255], (index) => [255, 255, 254 - 3 * index, 255]),
    ]) {
      expect(await guessKeying(image, UNPACED)).toEqual({
        colorKey: { r: 255, g: 255, b: 255, a: 255 },
        keepEnclosed: true,
      });
    }
  });

  it('takes a tolerance that is given, where the noise is too strong for a guess', async () => {
    const image = noisy(55);
    expect(await guessKeying(image, UNPACED)).toEqual({});
    expect(await slices(image, detect(), await guessKeying(image, UNPACED, 40))).toEqual(sprites);
  });

  it('is cleared exactly where a walk from the edge arrives, and everywhere unless that is asked for', async () => {
    const random = seededRandom(5);
    for (let run = 0; run < 100; run++) {
      const walls = Array.from({ length: 70 }, () => rect(random(13), random(11), 1, 1));
      const fresh = () => sheetWith(13, 11, walls, [255, 0, 255, 255]);
      const isWall = (x: number, y: number) => walls.some((wall) => wall.x === x && wall.y === y);
      const reached = new Set<number>();
      const walk = (x: number, y: number): void => {
        if (x < 0 || y < 0 || x > 12 || y > 10 || isWall(x, y) || reached.has(13 * y + x)) return;
        reached.add(13 * y + x);
        for (const step of [-1, 1]) {
          walk(x + step, y);
          walk(x, y + step);
        }
      };
      const cells = cellsOf(13, 11, 1, 1);
      for (const { x, y } of cells) if (x % 12 === 0 || y % 10 === 0) walk(x, y);
      const cleared = async (keying: Keying) => {
        const image = fresh();
        await clearKey(image, { colorKey: MAGENTA, ...keying }, UNPACED);
        return cells.map((_, at) => image.data[4 * at + 3] === 0);
      };
      expect(await cleared({ keepEnclosed: true })).toEqual(cells.map((_, at) => reached.has(at)));
      expect(await cleared({})).toEqual(cells.map(({ x, y }) => !isWall(x, y)));
    }
  });
});

describe('reading order', () => {
  it('keeps figures of different heights on one baseline in one row', () => {
    const order = [
      rect(0, 10, 8, 10),
      rect(10, 0, 8, 20),
      rect(20, 16, 8, 4),
      rect(0, 24, 8, 8),
      rect(10, 22, 8, 10),
    ];
    expect(inReadingOrder(order.toReversed())).toEqual(order);
  });

  it('keeps sprites that hang from the top and stand on the ground in one row', () => {
    const order = [rect(0, 14, 8, 6), rect(10, 0, 8, 20), rect(20, 0, 8, 8), rect(0, 22, 8, 8)];
    expect(inReadingOrder(order.toReversed())).toEqual(order);
  });

  it('does not let one tall sprite join the rows beside it', () => {
    const order = [
      rect(0, 0, 8, 40),
      rect(10, 0, 8, 8),
      rect(20, 0, 8, 8),
      rect(10, 20, 8, 8),
      rect(20, 20, 8, 8),
    ];
    expect(inReadingOrder(order.toReversed())).toEqual(order);
  });
});

describe('adjusting', () => {
  const image = { width: 20, height: 10 };

  it('moves rectangles together, as far as the image allows', () => {
    expect(movedWithin(image, [rect(2, 2, 4, 4), rect(10, 1, 4, 4)], { x: 50, y: -50 })).toEqual([
      rect(8, 1, 4, 4),
      rect(16, 0, 4, 4),
    ]);
  });

  it('drags edges, never out of the image or past each other', () => {
    expect(draggedEdges(image, rect(2, 2, 4, 4), { x: -1, y: 1 }, { x: -9, y: 9 })).toEqual(rect(0, 2, 6, 8));
    expect(draggedEdges(image, rect(2, 2, 4, 4), { x: -1, y: 0 }, { x: 9, y: 9 })).toEqual(rect(5, 2, 1, 4));
  });

  it('finds the edges under the pointer, and leaves the middle of a small rectangle for moving', () => {
    expect(edgesNear(rect(2, 2, 12, 12), { x: 14.5, y: 2.5 }, 1)).toEqual({ x: 1, y: -1 });
    expect(edgesNear(rect(2, 2, 12, 12), { x: 2, y: 30 }, 1)).toBeUndefined();
    expect(edgesNear(rect(2, 2, 2, 2), { x: 3, y: 3 }, 5)).toBeUndefined();
  });
});
