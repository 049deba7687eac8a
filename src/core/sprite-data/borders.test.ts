import { expect, test } from 'vitest';
import { scaledBorders } from './borders';

test('scaled nine-slice borders leave a pixel to stretch', () => {
  const borders = { left: 3, top: 1, right: 3, bottom: 5 };
  expect(scaledBorders(borders, 0.5, { width: 4, height: 4 })).toEqual({
    left: 2,
    top: 1,
    right: 1,
    bottom: 2,
  });
  expect(scaledBorders(borders, 0.1, { width: 1, height: 1 })).toEqual({
    left: 0,
    top: 0,
    right: 0,
    bottom: 0,
  });
  expect(scaledBorders(borders, 1, { width: 6, height: 6 })).toEqual(borders);
});
