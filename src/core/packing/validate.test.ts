import { expect, it } from 'vitest';
import { checkPage } from './validate';

const assertValidPage = (...page: Parameters<typeof checkPage>) => Array.from(checkPage(...page));
const bin = { width: 20, height: 20 };
const square = (x: number, y: number) => ({ x, y, width: 10, height: 10 });

it('lets rectangles touch, and fixed ones overlap each other and the edge', () => {
  const fixed = [square(-5, 10), square(0, 12), square(10, -10)];
  expect(() => assertValidPage([square(0, 0), square(10, 0), square(10, 10)], fixed, bin)).not.toThrow();
});

it.each([
  ['a placed one', [square(0, 0), square(9, 9)], []],
  ['a fixed one above', [square(9, 9)], [square(0, 0)]],
  ['a fixed one below', [square(0, 0)], [square(9, 9)]],
  ['a fixed one that starts off the page', [square(0, 0)], [square(-9, -9)]],
])('finds one pixel shared with %s', (_, placed, fixed) => {
  expect(() => assertValidPage(placed, fixed, bin)).toThrow('one sprite on another');
});

it('finds a rectangle off the page', () => {
  expect(() => assertValidPage([square(11, 0)], [], bin)).toThrow('off its page');
});
