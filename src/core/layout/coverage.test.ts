import fc from 'fast-check';
import { expect, test } from 'vitest';
import { footprint } from '../model/placements';
import { coverageOf } from './coverage';

test('coverage equals a count of the covered pixels', () => {
  const side = fc.integer({ min: 1, max: 12 });
  const position = fc.integer({ min: -4, max: 20 });
  const placement = fc.record({
    page: fc.nat(1),
    x: position,
    y: position,
    width: side,
    height: side,
    rotated: fc.boolean(),
    merged: fc.constant(false),
  });
  const pages = [
    { width: 20, height: 16 },
    { width: 12, height: 20 },
  ];
  fc.assert(
    fc.property(fc.array(placement), (placements) => {
      const covered = new Set();
      for (const it of placements) {
        const { x, y, width, height } = footprint(it);
        for (let i = Math.max(x, 0); i < Math.min(x + width, pages[it.page].width); i++) {
          for (let j = Math.max(y, 0); j < Math.min(y + height, pages[it.page].height); j++)
            covered.add(`${it.page} ${i} ${j}`);
        }
      }
      expect(coverageOf(placements, pages)).toBeCloseTo(covered.size / 560, 10);
    }),
    { seed: 2, numRuns: 500 },
  );
});
