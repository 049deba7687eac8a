import { describe, expect, it } from 'vitest';
import { pack, packSteps } from './pack';
import type { PackJob } from './pack-job';
import { at, faultsOf, item, job, occupancy, pageSizes, randomItems } from './testing/jobs';

const squares = (count: number, side: number, more = {}) =>
  Array.from({ length: count }, () => item(side, side, more));
const sizesOf = (task: PackJob) =>
  pageSizes(task, pack(task)).map(({ width, height }) => `${width}x${height}`);
const placesOf = (task: PackJob) =>
  pack(task).placements.map((placement) => placement && [placement.x, placement.y, placement.page]);
const pagesOf = (task: PackJob) => pack(task).placements.map((placement) => placement?.page);

function frozen(task: PackJob) {
  const { placements } = pack(task);
  return task.items.map((each, index) => ({ ...each, fixed: placements[index] }));
}

describe('gaps', () => {
  it('needs no padding at the edges of a page', () => {
    expect(sizesOf(job(squares(4, 31), { width: 64, height: 64 }))).toEqual(['64x64']);
  });

  it('keeps the padding and the border outside the extrusion', () => {
    const task = job(squares(2, 10), { padding: 3, border: 5, extrude: 2 }, { layout: 'grid', columns: 2 });
    expect(placesOf(task)).toEqual([
      [7, 7, 0],
      [24, 7, 0],
    ]);
    expect(sizesOf(task)).toEqual(['41x24']);
  });

  it('leaves out only what no page can hold, and turns what fits no other way', () => {
    const items = [item(2000, 1000), item(50, 900), item(50, 900, { canRotate: true }), item(1024, 100)];
    const { placements } = pack(job(items, { width: 1024, height: 512 }));
    expect(placements.map((placement) => placement?.rotated)).toEqual([undefined, undefined, true, false]);
  });
});

describe('the size of pages', () => {
  it.each([
    [{}, 1024],
    [{ powerOfTwo: true }, 1024],
    [{ square: true }, 1024],
    [{ multipleOf: 24 }, 48 * 24],
  ])('is the smallest that %o allows', (rules, area) => {
    const task = job(squares(16, 8), { padding: 0, ...rules });
    const [page] = pageSizes(task, pack(task));
    expect(page.width * page.height).toBe(area);
  });

  it('finds a power of two that is nearly full', () => {
    expect(sizesOf(job(randomItems(1, 200, 8, 128), { powerOfTwo: true }))).toEqual(['1024x1024']);
  });

  it('stays within 2:1, though a strip would be smaller', () => {
    for (const count of [2, 3, 5, 7, 13, 101]) {
      const task = job(squares(count, 16));
      const [{ width, height }] = pageSizes(task, pack(task));
      expect(Math.max(width / height, height / width)).toBeLessThanOrEqual(2);
    }
  });

  it('is oblong where a sprite or the limit forces it', () => {
    expect(sizesOf(job([item(1000, 10), ...squares(10, 10)]))).toEqual(['1000x22']);
    expect(sizesOf(job(squares(40, 30), { height: 32 }))).toEqual(['1278x30']);
  });

  it('uses the fewest pages and shrinks the last', () => {
    expect(sizesOf(job(squares(36, 30), { width: 128, height: 128 }))).toEqual([
      '126x126',
      '126x126',
      '62x62',
    ]);
  });

  it('packs into the corner of a page of fixed size', () => {
    const items = randomItems(2, 80, 8, 64);
    expect(pack(job(items, { shrinkToFit: false }))).toEqual(pack(job(items)));
  });

  it('saves a page of fixed size by turning some of its equal sprites', () => {
    const screens = Array.from({ length: 7 }, () => item(1920, 1080, { canRotate: true }));
    expect(sizesOf(job(screens, { shrinkToFit: false }))).toEqual(['4096x4096']);
  });

  it('is smaller where turning helps', () => {
    const items = [item(40, 20, { canRotate: true }), item(20, 40, { canRotate: true })];
    expect(sizesOf(job(items, { padding: 0 }))).toEqual(['40x40']);
  });
});

describe('density on random sizes', () => {
  it.each([
    { count: 40, floor: 94 },
    { count: 300, floor: 97.5 },
    { count: 3000, floor: 99.3 },
  ])('is at least $floor% for $count', ({ count, floor }) => {
    const task = job(randomItems(count, count, 8, 96));
    expect(occupancy(task, pack(task))).toBeGreaterThan(floor);
  });

  it('holds around pins', () => {
    const pins = [at(100, 300), at(500, 40), at(420, 610)].map((fixed) => item(90, 70, { fixed }));
    const task = job([...pins, ...randomItems(4, 300, 8, 96)]);
    const result = pack(task);
    expect(faultsOf(task, result)).toEqual([]);
    expect(occupancy(task, result)).toBeGreaterThan(97);
  });

  it('holds over many pages', () => {
    const task = job(randomItems(5, 5000, 8, 96), { width: 512, height: 512 });
    expect(occupancy(task, pack(task))).toBeGreaterThan(97);
  });
});

describe('groups', () => {
  const small = { width: 64, height: 64, padding: 0 };

  it.each(['compact', 'rows', 'grid'] as const)('stay on one page in the %s layout', (layout) => {
    const items = [0, 1, 2].flatMap((group) => squares(10, 16, { group }));
    const pages = pagesOf(job(items, small, { layout }));
    for (const first of [0, 10, 20]) expect(new Set(pages.slice(first, first + 10)).size).toBe(1);
  });

  it.each(['compact', 'rows', 'grid'] as const)(
    'keep their subgroups whole when too large, in %s',
    (layout) => {
      const items = [0, 1, 2].flatMap((subgroup) => squares(7, 16, { group: 0, subgroup }));
      const pages = pagesOf(job(items, small, { layout }));
      for (const first of [0, 7, 14]) expect(new Set(pages.slice(first, first + 7)).size).toBe(1);
      expect(new Set(pages).size).toBe(2);
    },
  );

  it('share pages with each other and with loose items', () => {
    const items = [10, 10, 6, 4].flatMap((count, group) => squares(count, 16, { group }));
    expect(sizesOf(job([...items, ...squares(2, 16)], small))).toEqual(['64x64', '64x64']);
  });

  it.each(['repack', 'fill'] as const)('join a fixed member on its page in %s', (mode) => {
    const pins = [0, 1].map((page) => item(16, 16, { group: page, fixed: at(48, 48, page) }));
    expect(pagesOf(job([...pins, ...squares(3, 16, { group: 1 })], small, { mode }))).toEqual([
      0, 1, 1, 1, 1,
    ]);
  });
});

describe('rows', () => {
  it('start anew with each class, in order', () => {
    const items = [item(10, 10), item(10, 14), item(20, 6, { row: 1 })];
    expect(placesOf(job(items, {}, { layout: 'rows' }))).toEqual([
      [0, 0, 0],
      [12, 0, 0],
      [0, 16, 0],
    ]);
  });
});

describe('a grid', () => {
  const grid = { layout: 'grid', columns: 2 } as const;

  it('has cells of the largest size, in the chosen columns', () => {
    const items = [item(10, 4), item(3, 8), item(5, 5, { row: 1 })];
    expect(placesOf(job(items, {}, grid))).toEqual([
      [0, 0, 0],
      [12, 0, 0],
      [0, 10, 0],
    ]);
  });

  it('chooses columns for a squarish page', () => {
    expect(sizesOf(job(squares(9, 10), {}, { layout: 'grid' }))).toEqual(['34x34']);
  });

  it('fills its free cells and keeps its columns', () => {
    const kept = frozen(job(squares(6, 10), {}, grid)).toSpliced(1, 1);
    const places = placesOf(job([...kept, ...squares(3, 6)], {}, { layout: 'grid', mode: 'fill' }));
    expect(places.slice(5)).toEqual([
      [12, 0, 0],
      [0, 36, 0],
      [12, 36, 0],
    ]);
  });
});

describe('fill', () => {
  const fill = { mode: 'fill' } as const;

  it('takes a hole on any page before it grows one', () => {
    const corners = [at(0, 0, 1), at(12, 0, 1), at(0, 12, 1), at(0, 0)].map((fixed) =>
      item(10, 10, { fixed }),
    );
    expect(placesOf(job([...corners, item(10, 10)], {}, fill)).at(-1)).toEqual([12, 12, 1]);
  });

  it('grows the page along the side that costs less', () => {
    const kept = item(100, 70, { fixed: at(0, 0) });
    expect(sizesOf(job([kept, item(10, 10)], {}, fill))).toEqual(['112x70']);
    expect(sizesOf(job([kept, item(60, 5)], {}, fill))).toEqual(['100x77']);
  });

  it('finds the one hole among 12,000 fixed items', () => {
    const kept = frozen(job(randomItems(6, 12_000, 8, 40), {}, { effort: 'fast' }));
    const index = kept.findIndex(({ width, height }) => width === 40 && height === 40);
    const task = job(kept.with(index, item(40, 40)), {}, fill);
    expect(sizesOf(task)).toEqual(sizesOf(job(kept)));
  });
});

describe('append', () => {
  const append = { mode: 'append' } as const;

  it('goes right, then to a new row, then to a new page', () => {
    const items = [item(20, 10), item(20, 16), item(20, 10), item(20, 10), item(20, 10)];
    expect(placesOf(job(items, { width: 50, height: 32 }, append))).toEqual([
      [0, 0, 0],
      [22, 0, 0],
      [0, 18, 0],
      [22, 18, 0],
      [0, 0, 1],
    ]);
  });

  it('follows the item before it, past whatever is in the way', () => {
    const items = [
      item(10, 10, { fixed: at(45, 25, 1) }),
      item(10, 10, { fixed: at(30, 20, 1) }),
      item(10, 10),
    ];
    expect(placesOf(job(items, {}, append)).at(-1)).toEqual([57, 20, 1]);
  });
});

describe('the steps of a search', () => {
  function run(task: PackJob, stopAfter = Infinity) {
    const reports = [];
    const steps = packSteps(task);
    let step = steps.next();
    for (; !step.done; step = steps.next(reports.length >= stopAfter)) reports.push(step.value);
    return { reports, result: step.value };
  }

  it('report rising progress that ends within one pause of the total', () => {
    const { reports } = run(job(randomItems(7, 500, 8, 64)));
    const shares = reports.map(({ done, total }) => done / total);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.length).toBeGreaterThan(2);
    expect(shares.at(-1)).toBeGreaterThanOrEqual(1 - shares[0]);
    expect(shares.at(-1)).toBeLessThanOrEqual(1);
  });

  it('end at a stop, with the best layout so far', () => {
    const task = job(randomItems(7, 500, 8, 64), {}, { effort: 'best' });
    const [early, late] = [run(task, 1), run(task, 30)];
    expect([early.reports.length, late.reports.length]).toEqual([1, 30]);
    expect(faultsOf(task, early.result)).toEqual([]);
    expect(occupancy(task, late.result)).toBeGreaterThan(occupancy(task, early.result));
  });
});
