import { expect, test, vi } from 'vitest';
import { CLEAR, pattern, picture, withMargin } from '../testing/pictures';
import { cutsVisible } from './check-trim';
import { measureImage } from './measure-image';
import { visibleBox } from './trim';

vi.mock('./trim', { spy: true });

test('finds a pixel above the threshold wherever it lies outside the box', () => {
  const box = { x: 1, y: 2, width: 3, height: 2 };
  for (let at = 0; at < 30; at++) {
    const [left, top] = [at % 5, Math.floor(at / 5)];
    const image = picture(5, 6, (x, y) => (x === left && y === top ? [0, 0, 0, 9] : [255, 255, 255, 7]));
    expect(cutsVisible(image, box, 8)).toBe(left < 1 || left > 3 || top < 2 || top > 3);
    expect(cutsVisible(image, box, 9)).toBe(false);
    expect(cutsVisible(image, undefined, 8)).toBe(true);
  }
  expect(cutsVisible(picture(2, 2, CLEAR), undefined, 0)).toBe(false);
});

test('finds one in a wide margin, be it of one colour or not', () => {
  const dot = picture(40, 40, (x, y) => (x === 39 && y === 39 ? [0, 0, 0, 1] : CLEAR));
  expect(cutsVisible(dot, undefined, 0)).toBe(true);
  expect(cutsVisible(dot, { x: 39, y: 39, width: 1, height: 1 }, 0)).toBe(false);
  expect(cutsVisible(picture(40, 40, [0, 0, 0, 1]), undefined, 0)).toBe(true);
});

test('a fault in trimming yields no image', () => {
  vi.mocked(visibleBox).mockReturnValueOnce({ x: 2, y: 2, width: 3, height: 4 });
  const measure = { trim: true, alphaThreshold: 0, keepHidden: false };
  expect(measureImage(withMargin(pattern(4, 4), 2, 2), measure, false)).toMatch(/would cut visible pixels/);
});
