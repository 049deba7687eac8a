import { expect, test } from 'vitest';
import { DisjointSets } from './disjoint-sets';

test("a chain of any length has the last host's root", () => {
  const sets = new DisjointSets();
  for (let member = 0; member < 50_000; member++) sets.join(member, member + 1);
  expect([0, 25_000, 50_000, 50_001].map((member) => sets.rootOf(member))).toEqual([
    50_000, 50_000, 50_000, 50_001,
  ]);
});
