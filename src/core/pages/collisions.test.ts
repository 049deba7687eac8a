import { expect, test } from 'vitest';
import { seededRandom } from '../random';
import { collide, forEachCollision } from './collisions';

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

test.each([0, 3])('the sweep finds the pairs that comparing all of them finds, with a gap of %i', (gap) => {
  const random = seededRandom(gap + 1);
  const items = Array.from({ length: 200 }, (_, id) => ({
    id,
    ...placed(random(150), random(150), { page: random(2), width: 1 + random(20), rotated: random(2) === 0 }),
  }));
  const found = [];
  forEachCollision(items, gap, (a, b) => found.push([Math.min(a.id, b.id), Math.max(a.id, b.id)].join()));
  const all = items.flatMap((a) =>
    items.filter((b) => a.id < b.id && collide(a, b, gap)).map((b) => [a.id, b.id].join()),
  );
  expect(all.length).toBeGreaterThan(20);
  expect(found.sort()).toEqual(all.sort());
});

test('merged duplicates count as one', () => {
  const items = [placed(0, 0, { merged: true }), placed(0, 0, { merged: true }), placed(5, 1)];
  const found = [];
  forEachCollision(items, 0, (a, b) => found.push([items.indexOf(a), items.indexOf(b)]));
  expect(found).toEqual([[0, 2]]);
});
