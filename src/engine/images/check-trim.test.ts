import { expect, test, vi } from 'vitest';
import { UNPACED } from '../../core/pace';
import { CLEAR, pattern, picture, withMargin } from '../testing/pictures';
import { cutsVisible } from './check-trim';
import { measureImage } from './measure-image';
import { visibleBox } from './trim';

vi.mock('./trim', { spy: true });

test('finds a pixel above the threshold wherever it lies outside the box', async () => {
  const box = { x: 1, y: 2, width: 3, height: 2 };
  for (let at = 0; at < 30; at++) {
    const [left, top] = [at % 5, Math.floor(at / 5)];
    const image = picture(5, 6, (x, y) => (x === left && y === top ? [0, 0, 0, 9] : [255, 255, 255, 7]));
    expect(await cutsVisible(image, box, 8, UNPACED)).toBe(left < 1 || left > 3 || top < 2 || top > 3);
    expect(await cutsVisible(image, box, 9, UNPACED)).toBe(false);
    expect(await cutsVisible(image, undefined, 8, UNPACED)).toBe(true);
  }
  expect(await cutsVisible(picture(2, 2, CLEAR), undefined, 0, UNPACED)).toBe(false);
});

test('finds one in a wide margin, be it of one colour or not', async () => {
  const dot = picture(40, 40, (x, y) => (x === 39 && y === 39 ? [0, 0, 0, 1] : CLEAR));
  expect(await cutsVisible(dot, undefined, 0, UNPACED)).toBe(true);
  expect(await cutsVisible(dot, { x: 39, y: 39, width: 1, height: 1 }, 0, UNPACED)).toBe(false);
  expect(await cutsVisible(picture(40, 40, [0, 0, 0, 1]), undefined, 0, UNPACED)).toBe(true);
});

test('a fault in trimming yields no image', async () => {
  vi.mocked(visibleBox).mockReturnValueOnce({ x: 2, y: 2, width: 3, height: 4 });
  const measure = { trim: true, alphaThreshold: 0, keepHidden: false };
  expect(await measureImage(withMargin(pattern(4, 4), 2, 2), measure, false, UNPACED)).toMatch(
    /would cut visible pixels/,
  );
});
