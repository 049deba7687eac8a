import { expect, test } from 'vitest';
import { PIVOT_PRESETS, pivotFromPixels, pivotInPixels, snapPivot } from './pivot';

const image = { width: 49, height: 30 };

test('presets are fractions with y down', () => {
  const pivots = Object.fromEntries(PIVOT_PRESETS.map(({ label, pivot }) => [label, pivot]));
  expect(pivots).toMatchObject({ 'Top right': { x: 1, y: 0 }, 'Bottom center': { x: 0.5, y: 1 } });
});

test('typed pixels come back as they were typed', () => {
  for (let x = -5; x < 60; x += 0.25)
    expect(pivotInPixels(pivotFromPixels({ x, y: 7 }, image), image)).toEqual({ x, y: 7 });
});

test('a drag lands on a pixel corner within the image, or on its middle', () => {
  const landed = (x: number, y: number) => pivotInPixels(snapPivot({ x, y }, image), image);
  expect([landed(3.4, 3.6), landed(-9, 99), landed(24.4, 15.4)]).toEqual([
    { x: 3, y: 4 },
    { x: 0, y: 30 },
    { x: 24.5, y: 15 },
  ]);
});
