import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { contains, inflate, overlaps } from '../geometry';
import { seededRandom } from '../random';
import { rect } from '../testing/rect';
import { draggedEdges, edgesNear, movedWithin } from './adjust';
import { guessColorKey } from './background';
import { findSlices } from './find-slices';
import { firstGuess } from './first-guess';
import { guessGrid } from './guess-grid';
import { inReadingOrder, mergeNearby } from './rectangles';
import { cellsOf, sheetWith } from './testing/sheets';

const MAGENTA = { r: 255, g: 0, b: 255, a: 255 };
const detect = (mergeDistance = 0, minSize = 1) => ({ by: 'detection', mergeDistance, minSize }) as const;

describe('a grid', () => {
  const cells = cellsOf(3, 2, 8, 6, 2, 1);
  const filled = cells.toSpliced(1, 1);
  const image = sheetWith(30, 17, filled);

  it('skips empty cells, by size and by count alike', () => {
    expect(findSlices(image, { by: 'size', width: 8, height: 6, margin: 2, spacing: 1 })).toEqual(filled);
    expect(findSlices(image, { by: 'count', columns: 3, rows: 2, margin: 2, spacing: 1 })).toEqual(filled);
  });

  it('takes cells of the colour key for empty', () => {
    const keyed = sheetWith(30, 17, filled, [255, 0, 255, 255]);
    const method = { by: 'size', width: 8, height: 6, margin: 2, spacing: 1 } as const;
    expect(findSlices(keyed, method)).toEqual(cells);
    expect(findSlices(keyed, method, MAGENTA)).toEqual(filled);
  });

  it('gives no more columns than were asked for, and no partial cell', () => {
    const solid = sheetWith(11, 4, [rect(0, 0, 11, 4)]);
    expect(findSlices(solid, { by: 'count', columns: 4, rows: 1, margin: 0, spacing: 0 })).toEqual(
      cellsOf(4, 1, 2, 4),
    );
    expect(findSlices(solid, { by: 'size', width: 4, height: 4, margin: 0, spacing: 0 })).toEqual(
      cellsOf(2, 1, 4, 4),
    );
    expect(findSlices(solid, { by: 'size', width: 12, height: 4, margin: 0, spacing: 0 })).toEqual([]);
  });

  it('refuses more cells than a sheet can hold', () => {
    const solid = sheetWith(300, 300, [], [1, 2, 3, 255]);
    expect(() => findSlices(solid, { by: 'size', width: 1, height: 1, margin: 0, spacing: 0 })).toThrow(
      '50,000 sprites',
    );
  });
});

describe('the first guess', () => {
  it.each([
    [8, 4, 32, 48],
    [6, 1, 24, 24],
    [1, 5, 20, 18],
  ])('finds %i×%i cells of %i×%i around figures of varied size', (columns, rows, width, height) => {
    const random = seededRandom(width);
    const figures = cellsOf(columns, rows, width, height).map((cell) => inflate(cell, -1 - random(5)));
    const image = sheetWith(
      columns * width,
      rows * height,
      figures.slice(0, rows > 1 && columns > 1 ? -3 : undefined),
    );
    expect(guessGrid(image)).toEqual({ width, height, margin: 0, spacing: 0 });
  });

  it.each([
    [0, 1],
    [1, 1],
    [3, 2],
  ])('finds margin %i and spacing %i between solid tiles', (margin, spacing) => {
    const length = (count: number) => 2 * margin + count * (16 + spacing) - spacing;
    const image = sheetWith(length(7), length(5), cellsOf(7, 5, 16, 16, margin, spacing));
    expect(guessGrid(image)).toEqual({ width: 16, height: 16, margin, spacing });
  });

  it('finds a grid that leaves the end of a larger page empty', () => {
    const image = sheetWith(128, 128, cellsOf(5, 4, 21, 21, 0, 1));
    expect(guessGrid(image)).toEqual({ width: 21, height: 21, margin: 0, spacing: 1 });
  });

  it('finds tiles that touch by their seams', () => {
    expect(guessGrid(sheetWith(144, 72, cellsOf(8, 4, 18, 18)))).toMatchObject({ width: 18, height: 18 });
  });

  it('falls back to square cells, or to the whole image', () => {
    expect(firstGuess(sheetWith(200, 50, [], [9, 9, 9, 255])).grid).toMatchObject({ width: 50, height: 50 });
    expect(firstGuess(sheetWith(3, 7, [])).grid).toMatchObject({ width: 3, height: 7 });
  });

  it('proposes detection for scattered sprites, and keys out no tile of a full grid', () => {
    const scattered = [rect(1, 2, 40, 9), rect(3, 14, 12, 30), rect(20, 13, 27, 17), rect(18, 33, 25, 14)];
    expect(firstGuess(sheetWith(48, 48, scattered, [255, 0, 255, 255]))).toMatchObject({
      isGrid: false,
      colorKey: MAGENTA,
    });
    expect(firstGuess(sheetWith(64, 64, cellsOf(4, 4, 16, 16)))).toMatchObject({
      isGrid: true,
      colorKey: undefined,
    });
  });

  it('offers a colour key only for an opaque image with a plain outline', () => {
    expect(guessColorKey(sheetWith(20, 20, [rect(0, 0, 9, 9)], [255, 0, 255, 255]))).toEqual(MAGENTA);
    expect(guessColorKey(sheetWith(20, 20, [rect(0, 0, 9, 9)]))).toBeUndefined();
    expect(guessColorKey(sheetWith(20, 20, cellsOf(4, 4, 5, 5)))).toBeUndefined();
  });
});

describe('detection', () => {
  it('joins pixels that touch at a corner, and arms that meet further down', () => {
    const image = sheetWith(20, 9, [
      rect(0, 0, 1, 1),
      rect(1, 1, 1, 1),
      rect(5, 0, 1, 5),
      rect(9, 1, 1, 4),
      rect(5, 5, 5, 1),
    ]);
    expect(findSlices(image, detect())).toEqual([rect(0, 0, 2, 2), rect(5, 0, 5, 6)]);
  });

  it('merges across the distance and no further, and then drops specks', () => {
    const image = sheetWith(30, 8, [rect(0, 0, 4, 4), rect(6, 0, 1, 1), rect(20, 0, 1, 1)]);
    expect(findSlices(image, detect(1, 2))).toEqual([rect(0, 0, 4, 4)]);
    expect(findSlices(image, detect(2, 2))).toEqual([rect(0, 0, 7, 4)]);
    expect(findSlices(image, detect(2, 1))).toEqual([rect(0, 0, 7, 4), rect(20, 0, 1, 1)]);
  });

  it('needs the colour key on a sheet without alpha', () => {
    const sprites = [rect(1, 1, 4, 4), rect(8, 2, 3, 3)];
    const image = sheetWith(12, 6, sprites, [255, 0, 255, 255]);
    expect(findSlices(image, detect())).toEqual([rect(0, 0, 12, 6)]);
    expect(findSlices(image, detect(), MAGENTA)).toEqual(sprites);
  });

  it('agrees with merging the single pixels of random images', () => {
    const dots = fc.array(fc.tuple(fc.nat(23), fc.nat(23)), { maxLength: 90, size: 'max' });
    fc.assert(
      fc.property(dots, fc.integer({ min: 1, max: 3 }), (points, distance) => {
        const pixels = points.map(([x, y]) => rect(x, y, 1, 1));
        const image = sheetWith(24, 24, pixels);
        expect(findSlices(image, detect(distance))).toEqual(inReadingOrder(mergeNearby(pixels, distance)));
        const found = findSlices(image, detect());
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
