import { describe, expect, test } from 'vitest';
import { faultsOfExport } from '../engine/testing/exported-sheet';
import { pattern } from '../engine/testing/pictures';
import { framesIn, PACK, withArt } from './testing/art';
import { useCommand, type Report } from './testing/command';

const spritey = useCommand();
const TOGETHER = `${PACK} --keep-classes-together`;

const classOf = (name: string, count: number, width: number, height: number, seed: number) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, at) => [`${name}/${at}.png`, pattern(width, height, seed + at)]),
  );
const costsIn = ({ notices }: Report) =>
  notices.filter(({ code }) => code === 'together-costs-pages').map(({ message }) => message);

describe('--keep-classes-together', () => {
  test('puts whole classes beside the large sprites of one that fits no page', () => {
    const folder = withArt({
      ...classOf('backgrounds', 2, 1024, 512, 0),
      ...classOf('a', 40, 100, 100, 10),
      ...classOf('b', 40, 100, 100, 60),
    });
    const report = spritey.ok(folder, TOGETHER, '--size 1024x1024');
    expect(report.atlases[0].pages).toHaveLength(2);
    expect(costsIn(report)).toEqual([]);
    expect(faultsOfExport(`${folder}/out/sheet-0.json`, `${folder}/art`)).toEqual([]);
    const classPages = [...framesIn(folder, 'sheet-0')].map(
      ([name, { page }]) => `${name.split('/')[0]} ${page}`,
    );
    expect(new Set(classPages.filter((it) => !it.startsWith('backgrounds'))).size).toBe(2);
  });

  test('says what it costs, at the scale where it does', () => {
    const folder = withArt({
      ...classOf('a', 2, 20, 20, 0),
      ...classOf('b', 2, 20, 20, 2),
      ...classOf('c', 2, 20, 20, 4),
    });
    const cost =
      'Keeping each class on one page costs 1 page: the sheet takes 3, and would fit on 2 without that.';
    expect(costsIn(spritey.ok(folder, TOGETHER, '--max-size 64x20 --strict'))).toEqual([cost]);
    expect(costsIn(spritey.ok(folder, TOGETHER, '--max-size 64x20 --scale 0.5'))).toEqual([]);
    expect(costsIn(spritey.ok(folder, TOGETHER, '--max-size 128x40 --scale 2'))).toEqual([
      `At scale 2: ${cost}`,
    ]);
  });

  test('counts the duplicates that classes no longer share', () => {
    const folder = withArt({ ...classOf('a', 2, 20, 20, 0), ...classOf('b', 2, 20, 20, 0) });
    expect(costsIn(spritey.ok(folder, TOGETHER, '--max-size 42x20'))).toEqual([
      expect.stringContaining('takes 2, and would fit on 1'),
    ]);
  });
});
