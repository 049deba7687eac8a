import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareNatural } from './natural-order';

test.each([
  [['s (1)', 's (2)', 's (10)']],
  [['apple', 'Banana', 'cherry']],
  [['a01', 'a1', 'a02', 'a2']],
  [['A', 'a']],
  [['n99999999999999999998', 'n99999999999999999999']],
  [['walk', 'walk1', 'walk1b', 'walk_1']],
  [['\uff5e', '\u{1f600}']],
])('orders %j', (names) => {
  expect(names.toReversed().sort(compareNatural)).toEqual(names);
});

test('is a total order', () => {
  const name = fc.string({ unit: fc.constantFrom(...'001259aAb_ -/é'), maxLength: 5 });
  fc.assert(
    fc.property(name, name, name, (...names) => {
      const [a, b, c] = names.sort(compareNatural);
      expect(compareNatural(a, c)).toBeLessThanOrEqual(0);
      expect(compareNatural(a, b) === 0).toBe(a === b);
      expect(Math.sign(compareNatural(a, b)) + Math.sign(compareNatural(b, a))).toBe(0);
    }),
    { seed: 1, numRuns: 5000 },
  );
});
