import { expect, test } from 'vitest';
import { formatColor, parseColor } from './css-color';

test.each([
  ['tomato', { r: 255, g: 99, b: 71, a: 255 }],
  [' 336699 ', { r: 51, g: 102, b: 153, a: 255 }],
  ['#f008', { r: 255, g: 0, b: 0, a: 136 }],
  ['rgba(1, 2, 3, 0.5)', { r: 1, g: 2, b: 3, a: 128 }],
  ['transparent', { r: 0, g: 0, b: 0, a: 0 }],
  ['', undefined],
  ['#12345', undefined],
])('reads %j', (text, color) => {
  expect(parseColor(text)).toEqual(color);
});

test('every alpha survives being written and read', () => {
  for (let a = 0; a < 256; a++)
    expect(parseColor(formatColor({ r: 9, g: 0, b: 200, a }))).toEqual({ r: 9, g: 0, b: 200, a });
});
