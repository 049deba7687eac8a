import { expect, test } from 'vitest';
import { NO_BORDERS } from './borders';
import { nineSlicePatches, withBorder } from './nine-slice';

const image = { width: 20, height: 10 };
const borders = { left: 2, top: 3, right: 6, bottom: 1 };

test('a guide stops at the edge and at the guide opposite', () => {
  expect([-4, 4.6, 99].map((width) => withBorder(borders, 'left', width, image).left)).toEqual([0, 5, 14]);
  expect(withBorder(borders, 'bottom', 99, image)).toEqual({ ...borders, bottom: 7 });
});

test('corners keep their size and the middle takes the rest', () => {
  const patches = nineSlicePatches(image, borders, { width: 100, height: 50 });
  expect(patches).toHaveLength(9);
  expect(patches[4]).toEqual({
    from: { x: 2, y: 3, width: 12, height: 6 },
    to: { x: 2, y: 3, width: 92, height: 46 },
  });
  expect(patches[8].to).toEqual({ x: 94, y: 49, width: 6, height: 1 });
});

test('borders that do not fit shrink in proportion', () => {
  const widths = nineSlicePatches(image, borders, { width: 4, height: 10 }).map(({ to }) => to.width);
  expect(widths).toEqual([1, 3, 1, 3, 1, 3]);
});

test('without borders the whole image stretches', () => {
  const target = { width: 7, height: 7 };
  expect(nineSlicePatches(image, NO_BORDERS, target)).toEqual([
    { from: { x: 0, y: 0, ...image }, to: { x: 0, y: 0, ...target } },
  ]);
});
