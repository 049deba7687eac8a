import { expect, test } from 'vitest';
import { seededRandom } from '../random';
import { CollisionIndex } from './collision-index';
import { collide, crowdedAmong } from './collisions';

const placed = (x: number, y: number, more = {}) => ({
  placement: { page: 0, x, y, width: 10, height: 4, rotated: false, merged: false, ...more },
});

test.each([
  ['share a pixel', placed(9, 3), 0, true],
  ['touch', placed(10, 0), 0, false],
  ['are nearer than the gap', placed(11, 0), 2, true],
  ['keep the gap', placed(12, 0), 2, false],
  ['are on two pages', placed(0, 0, { page: 1 }), 0, false],
  ['meet only because one is rotated', placed(0, -9, { rotated: true }), 0, true],
  ['are not both placed', { placement: undefined }, 0, false],
])('two sprites that %s', (_, other, gap, expected) => {
  expect([collide(placed(0, 0), other, gap), collide(other, placed(0, 0), gap)]).toEqual([
    expected,
    expected,
  ]);
});

test.each([
  [0, 300],
  [3, 300],
  [0, 40],
])('the search finds what comparing all pairs finds, with a gap of %i in a square of %i', (gap, side) => {
  const random = seededRandom(gap + 1);
  const items = Array.from({ length: 400 }, (_, id) => ({
    id,
    ...placed(random(side), random(side), {
      page: random(2),
      width: 1 + random(20),
      rotated: random(2) === 0,
    }),
  }));
  const crowded = crowdedAmong(items, gap);
  const index = new CollisionIndex(crowded, ({ id }) => [id]);
  const onEarlier = crowded.filter((it) => index.find(it, { gap, mayWant: ([first]) => first < it.id }));
  const expected = items.filter((a) => items.some((b) => b.id < a.id && collide(a, b, gap)));
  expect(expected.length).toBeGreaterThan(20);
  expect(onEarlier).toEqual(expected);
});

test('merged duplicates count as one', () => {
  const items = [placed(0, 0, { merged: true }), placed(0, 0, { merged: true }), placed(5, 1)];
  expect(crowdedAmong(items.slice(0, 2), 0)).toEqual([]);
  expect(crowdedAmong(items, 0).map((it) => items.indexOf(it))).toEqual([0, 2]);
});
