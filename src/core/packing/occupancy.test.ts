import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Engine } from '../../engine/engine';
import { TEST_DATA } from '../../engine/testing/folders';
import { pack } from './pack';
import { item, job, occupancy, pageSizes } from './testing/jobs';

async function distinctTrimmedSprites(folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.png'),
  );
  const measure = { trim: true, alphaThreshold: 0, keepHidden: false };
  const { images = [] } = await new Engine().read(
    names.sort().map((name) => `${folder}/${name}`),
    measure,
  );
  const boxes = new Map(
    [...images].flatMap(([, facts]) => (typeof facts === 'string' ? [] : [[facts.hash, facts.box]])),
  );
  return [...boxes.values()].map(({ width, height }) => item(width, height));
}

describe.skipIf(!TEST_DATA)('real sprites', () => {
  it.each([
    { folder: 'shooter', normal: 98.0, best: 98.8 },
    { folder: 'characters', normal: 97.8, best: 98.4 },
    { folder: 'platformer', normal: 99.0, best: 99.3 },
    { folder: 'large', normal: 99.6, best: 99.7 },
  ])('of $folder fill $normal% of one page, and $best% at best effort', async ({ folder, ...floors }) => {
    const items = await distinctTrimmedSprites(`${TEST_DATA}/sprites/${folder}`);
    for (const effort of ['normal', 'best'] as const) {
      const task = job(items, {}, { effort });
      const result = pack(task);
      const [{ width, height }, ...others] = pageSizes(task, result);
      expect(others).toEqual([]);
      expect(Math.max(width / height, height / width)).toBeLessThanOrEqual(2);
      expect(occupancy(task, result)).toBeGreaterThanOrEqual(floors[effort]);
    }
  });
});
