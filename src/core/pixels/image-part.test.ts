import { expect, test } from 'vitest';
import { BLUE, CLEAR, colorAt, picture, RED } from '../../engine/testing/pictures';
import { rect } from '../testing/rect';
import { parsePixelKey, partOver, pixelKey, reducedSize, renderPart, stepFor } from './image-part';

const VAST = { width: 16_384, height: 16_384 };

test.each([16, 300, 1000])(
  'a preview %i px wide of a vast image has fewer than twice as many pixels a side',
  (side) => {
    const { width } = reducedSize(partOver(VAST, rect(0, 0, VAST.width), stepFor(side / VAST.width), 256));
    expect(width).toBeGreaterThanOrEqual(side);
    expect(width).toBeLessThan(2 * side);
  },
);

test('a part covers its area up to the grid, and never leaves the image', () => {
  const image = { width: 1000, height: 600 };
  expect(partOver(image, rect(300, 500, 10, 900), 2, 128)).toEqual({ ...rect(256, 256, 256, 344), step: 2 });
  expect(partOver(image, rect(-50, 700, 10, 10), 1)).toEqual({ ...rect(0, 599, 1, 1), step: 1 });
});

test('a key names its part', () => {
  const part = { ...rect(1, 2, 3, 4), step: 8 };
  expect(parsePixelKey(pixelKey('a+b/c', part))).toEqual({ hash: 'a+b/c', part });
  expect(parsePixelKey(pixelKey('a+b/c'))).toEqual({ hash: 'a+b/c' });
});

test('reducing averages without darkening, also in a last pixel that is cut short', () => {
  const image = picture(5, 2, (x) => [RED, BLUE, CLEAR, BLUE, RED][x]);
  const part = renderPart(image, { ...rect(0, 0, 99, 99), step: 2 });
  expect([part.width, part.height]).toEqual([3, 1]);
  expect([0, 1, 2].map((x) => colorAt(part, x, 0))).toEqual([[127, 0, 127, 255], [0, 0, 255, 127], RED]);
});
