import { expect, test } from 'vitest';
import { playOrder } from '../model/animation';
import { splitNumbered } from './numbered-names';

test.each([
  ['walk_1', { stem: 'walk', number: 1 }],
  ['walk02', { stem: 'walk', number: 2 }],
  ['walk (3)', { stem: 'walk', number: 3 }],
  ['p1_walk-10', { stem: 'p1_walk', number: 10 }],
  ['0007', { stem: '', number: 7 }],
  ['walk', undefined],
  ['walk~2', undefined],
  ['walk~12', undefined],
])('splits %s', (name, parts) => {
  expect(splitNumbered(name)).toEqual(parts);
});

test.each([
  ['forward', 'abcd'],
  ['reverse', 'dcba'],
  ['pingpong', 'abcdcb'],
  ['pingpong-reverse', 'dcbabc'],
] as const)('%s plays %s', (direction, order) => {
  expect(playOrder([...'abcd'], direction).join('')).toBe(order);
});
