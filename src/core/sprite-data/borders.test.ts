import { expect, test } from 'vitest';
import { bordersInFile, scaledBorders } from './borders';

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

test('under a source scale only the border that is moved changes in the file, and it always does', () => {
  const sides = (left: number, right: number) => ({ left, top: 0, right, bottom: 0 });
  expect(bordersInFile(sides(4, 3), sides(3, 3), sides(5, 5), 2)).toEqual(sides(8, 5));
  expect(bordersInFile(sides(3, 5), sides(4, 4), sides(2, 2), 0.5)).toEqual(sides(1, 3));
  expect(bordersInFile(sides(0, 0), sides(0, 1), sides(1, 4), 4)).toEqual(sides(0, 0));
});
