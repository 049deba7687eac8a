import { describe, expect, test } from 'vitest';
import { bottomLeft, FreeSpace } from './free-space';
import { packSteps } from './pack';
import type { PackJob } from './pack-job';
import { at, item, job, randomItems } from './testing/jobs';

/** A pause comes after a fixed amount of work, so their number measures the job. */
function pausesOf(task: PackJob): number {
  return [...packSteps(task)].length;
}

describe('four times the job is not much more than four times the work', () => {
  test('when new sprites look for holes in many pages', () => {
    const pauses = (count: number) => {
      const kept = Array.from({ length: count }, (_, page) => item(30, 30, { fixed: at(32, 32, page) }));
      const items = [...kept, ...randomItems(1, 3 * count, 21, 30)];
      return 1 + pausesOf(job(items, { width: 62, height: 62 }, { mode: 'fill', effort: 'fast' }));
    };
    expect(pauses(2000)).toBeLessThan(6 * pauses(500));
  });

  test('when many sprites choose among many holes', () => {
    const ratings = (count: number) => {
      const holes = randomItems(1, count, 20, 60).map(({ width, height }, index) => {
        return { x: 64 * (index % 64), y: 64 * Math.floor(index / 64), width, height };
      });
      const free = new FreeSpace({ width: 4096, height: 16_384 }, { width: 10, height: 10 }, holes);
      let calls = 0;
      for (const [index, box] of randomItems(2, count, 10, 30).entries()) {
        free.insert({ ...box, index }, (...fit) => (calls++, bottomLeft(...fit)));
      }
      return calls;
    };
    expect(ratings(4000)).toBeLessThan(7 * ratings(1000));
  });
});

describe('a cancel is heard', () => {
  const pile = (count: number, width: number) =>
    Array.from({ length: count }, () => item(width, 20, { fixed: at(0, 0) }));

  test.each(['rows', 'grid'] as const)('while %s fill many pages', (layout) => {
    const items = randomItems(1, 45_000, 20, 30);
    expect(pausesOf(job(items, { width: 32, height: 32 }, { layout }))).toBeGreaterThan(1);
  });

  test.each([{ layout: 'rows' }, { mode: 'append' }] as const)(
    'while a few sprites pass a pile, in %o',
    (how) => {
      const items = pile(5000, 20).flatMap((fixed, index) =>
        index % 100 === 0 ? [fixed, item(9, 9)] : fixed,
      );
      expect(pausesOf(job(items, {}, how))).toBeGreaterThan(5);
    },
  );

  test('while a pile of wide sprites is checked', () => {
    expect(pausesOf(job([item(9, 9), ...pile(2000, 4000)], {}, { mode: 'append' }))).toBeGreaterThan(5);
  });
});
