import { expect, test } from 'vitest';
import { inflate, overlaps, type Rect } from '../geometry';
import { seededRandom } from '../random';
import { bestShortSideFit, bottomLeft } from './free-space';
import { HoleIndex } from './hole-index';

test('the index answers as its list would, through every change', () => {
  const random = seededRandom(1);
  // Few values, so that ties are common.
  const rect = (): Rect => ({ x: random(60), y: random(60), width: 1 + random(12), height: 1 + random(12) });
  let list = Array.from({ length: 600 }, rect);
  const index = new HoleIndex(list);
  for (let round = 0; round < 600; round++) {
    const probe = rect();
    const { width, height } = probe;
    for (const rule of [bottomLeft, bestShortSideFit]) {
      const [best] = list
        .filter((hole) => hole.width >= width && hole.height >= height)
        .sort((a, b) => rule(a, width, height) - rule(b, width, height) || a.x - b.x);
      expect(index.bestFor(probe, rule)).toBe(best);
    }
    const around = list.filter((hole) => overlaps(hole, inflate(probe, 1)));
    const gone = around.filter(() => random(4) === 0);
    const added = Array.from({ length: random(8) }, rect);
    index.changeAround(probe, (holes) => {
      expect(holes).toEqual(around);
      return [...holes.filter((hole) => !gone.includes(hole)), ...added];
    });
    list = [...list.filter((hole) => !gone.includes(hole)), ...added];
    expect(index.count).toBe(list.length);
  }
});
