import { copyFileSync, mkdirSync, rmSync, symlinkSync, utimesSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { LIMITS } from '../core/limits';
import type { Region } from '../core/model/sheet';
import type { PackJob } from '../core/packing/pack-job';
import type { Measure } from '../core/sources/image-request';
import type { ImageFacts } from '../core/sources/source-table';
import { Engine } from './engine';
import { ArtTally } from './images/art-limits';
import { UNSCALED } from './images/image-maker';
import { tempFolder } from './testing/folders';
import { CLEAR, colorAt, GREEN, pattern, picture, RED, withMargin, writeFiles } from './testing/pictures';

const TRIM: Measure = { trim: true, alphaThreshold: 0, keepHidden: false };

afterEach(() => vi.restoreAllMocks());

function countingEngine(pixelBudget?: number) {
  const decode = vi.fn(UNSCALED.decode);
  return { engine: new Engine({ maker: { ...UNSCALED, decode }, pixelBudget }), decode };
}

async function factsOf(engine: Engine, path: string): Promise<ImageFacts> {
  return (await engine.read([path], TRIM)).images![0][1] as ImageFacts;
}

/** Makes every reading of the clock a second later, so that a job gives way at each chance. */
function hurryClock() {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
}

describe('list', () => {
  test('gives images in natural order, and says when a folder is gone', async () => {
    const folder = writeFiles(tempFolder(), { 'a10.png': '', 'a2.PNG': '', 'B/c.jpg': '', 'notes.txt': '' });
    expect((await new Engine().list([folder, `${folder}/gone`])).folders).toEqual([
      [
        folder,
        { exists: true, files: ['a2.PNG', 'a10.png', 'B/c.jpg'].map((it) => `${folder}/${it}`), notices: [] },
      ],
      [`${folder}/gone`, { exists: false, files: [], notices: [] }],
    ]);
  });

  test.skipIf(process.platform === 'win32')(
    'follows links, but neither loops nor a ladder of pairs',
    async () => {
      const folder = writeFiles(tempFolder(), { 'rung40/a.png': '' });
      for (let rung = 0; rung < 40; rung++) {
        mkdirSync(`${folder}/rung${rung}`);
        for (const name of ['l', 'r']) symlinkSync(`../rung${rung + 1}`, `${folder}/rung${rung}/${name}`);
      }
      symlinkSync('self', `${folder}/rung0/self`);
      symlinkSync('..', `${folder}/rung0/above`);
      const [[, { files, notices }]] = (await new Engine().list([`${folder}/rung0`])).folders!;
      expect(files).toEqual([`${folder}/rung0/${'l/'.repeat(40)}a.png`]);
      expect(notices.map(({ code }) => code).sort()).toEqual([
        'link-loop',
        'link-loop',
        ...Array(40).fill('repeated-link'),
      ]);
    },
  );
});

describe('read', () => {
  test('decodes only what has changed, and a copy not at all', async () => {
    const folder = writeFiles(tempFolder(), { 'a.png': pattern(4, 4, 1), 'b.png': pattern(4, 4, 2) });
    copyFileSync(`${folder}/a.png`, `${folder}/copy.png`);
    const files = ['a', 'b', 'copy'].map((name) => `${folder}/${name}.png`);
    const { engine, decode } = countingEngine();
    const first = await engine.read(files, TRIM);
    expect(await engine.read(files, TRIM)).toEqual(first);
    expect(decode).toHaveBeenCalledTimes(2);

    writeFiles(folder, { 'b.png': pattern(4, 4, 3) });
    expect((await engine.read(files, TRIM)).images![1]).not.toEqual(first.images![1]);
    expect(decode).toHaveBeenCalledTimes(3);
  });

  test('notices a change to an old file that keeps its time of modification', async () => {
    const path = `${writeFiles(tempFolder(), { 'a.png': picture(2, 2, RED) })}/a.png`;
    vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_000);
    const engine = new Engine();
    utimesSync(path, 1000, 1000);
    const before = await factsOf(engine, path);
    writeFiles(path.slice(0, -6), { 'a.png': pattern(3, 3) });
    utimesSync(path, 1000, 1000);
    expect((await factsOf(engine, path)).hash).not.toBe(before.hash);
  });

  test('tells a nine-patch from a plain copy of its bytes', async () => {
    const folder = writeFiles(tempFolder(), { 'a.png': pattern(4, 4), 'a.9.png': pattern(4, 4) });
    const { sources } = await new Engine().read([`${folder}/a.png`, `${folder}/a.9.png`], TRIM);
    expect(new Set(sources!.map(([, info]) => info.fingerprint)).size).toBe(2);
  });

  test('a missing or unreadable file is an entry', async () => {
    const folder = writeFiles(tempFolder(), { 'dir.png/x': '' });
    const { sources } = await new Engine().read([`${folder}/no.png`, `${folder}/dir.png`], TRIM);
    expect(sources!.map(([, info]) => info)).toEqual([
      { status: 'missing' },
      { status: 'unreadable', cause: 'it is a folder' },
    ]);
  });

  test('the same pixels in another shape are no duplicate', async () => {
    const folder = writeFiles(tempFolder(), { 'a.png': picture(2, 3, RED), 'b.png': picture(3, 2, RED) });
    const engine = new Engine();
    expect((await factsOf(engine, `${folder}/a.png`)).hash).not.toBe(
      (await factsOf(engine, `${folder}/b.png`)).hash,
    );
  });

  test('reports progress and stops when it is cancelled', async () => {
    const names = [0, 1, 2, 3, 4].map((index) => `${index}.png`);
    const folder = writeFiles(
      tempFolder(),
      Object.fromEntries(names.map((name, index) => [name, pattern(2, 2, index)])),
    );
    const { engine, decode } = countingEngine();
    const cancel = new AbortController();
    hurryClock();
    const reading = engine.read(
      names.map((name) => `${folder}/${name}`),
      TRIM,
      {
        signal: cancel.signal,
        onProgress: ({ done, total }) =>
          done === 2 && total === 5 && setImmediate(() => cancel.abort(new Error('enough'))),
      },
    );
    await expect(reading).rejects.toThrow('enough');
    expect(decode).toHaveBeenCalledTimes(2);
  });

  test('refuses too many files before reading one, and too much art as soon as it is seen', async () => {
    const files = Array.from({ length: LIMITS.sprites + 1 }, (_, index) => `/nowhere/${index}.png`);
    await expect(new Engine().read(files, TRIM)).rejects.toThrow('limit of 50,000 sprites');

    const size = { width: LIMITS.side, height: LIMITS.side };
    const tally = new ArtTally();
    const add = (hash: string) =>
      tally.add(`/${hash}.png`, [[hash, { ...size, hash, box: { x: 0, y: 0, ...size } }]]);
    ['a', 'b', 'c', 'a'].forEach(add);
    expect(() => add('d')).toThrow(/d\.png.*limit of 1 gigapixel/);
  });
});

describe('measure', () => {
  const SHEET = pattern(8, 8);

  async function measured(region: Partial<Region>, measure = TRIM, scale = 1, image = SHEET) {
    const source = `${writeFiles(tempFolder(), { 'a.png': image })}/a.png`;
    const unscaled = new Engine();
    const fingerprint = (await unscaled.read([source], TRIM)).sources![0][1].fingerprint!;
    const engine = scale === 1 ? unscaled : unscaled.atScale(scale, 'nearest');
    const whole = { x: 1, y: 2, width: 3, height: 2, rotation: 'none', ...region } as const;
    const { images, sources } = await engine.measure([
      { ...measure, source, fingerprint, frame: '', region: whole },
    ]);
    expect(sources).toEqual([]);
    const facts = images![0][1];
    return { facts, pixels: typeof facts === 'string' ? undefined : engine.pixelsOf(facts.hash) };
  }

  test('turns a rotated region upright', async () => {
    expect((await measured({ rotation: 'cw' })).pixels).toEqual(
      picture(3, 2, (i, j) => colorAt(SHEET, 1 + 1 - j, 2 + i)),
    );
    expect((await measured({ rotation: 'ccw' })).pixels).toEqual(
      picture(3, 2, (i, j) => colorAt(SHEET, 1 + j, 2 + 2 - i)),
    );
  });

  test('a region that came trimmed keeps its box, or gets its margin back', async () => {
    const original = { x: 2, y: 1, width: 6, height: 4 };
    const cut = picture(3, 2, (i, j) => colorAt(SHEET, 1 + i, 2 + j));
    expect(await measured({ original })).toMatchObject({
      facts: { width: 6, height: 4, box: { x: 2, y: 1, width: 3, height: 2 } },
      pixels: cut,
    });
    expect((await measured({ original }, { ...TRIM, trim: false })).pixels).toEqual(
      withMargin(cut, 2, 1, 1, 1),
    );
    expect((await measured({ original }, TRIM, 2)).facts).toMatchObject({
      width: 12,
      height: 8,
      box: { x: 4, y: 2, width: 6, height: 4 },
    });
  });

  test('a colour key becomes transparent before trimming', async () => {
    const image = picture(8, 8, (x, y) => (y === 3 && x !== 2 ? RED : GREEN));
    const { facts, pixels } = await measured({ colorKey: { r: 0, g: 255, b: 0, a: 0 } }, TRIM, 1, image);
    expect(facts).toMatchObject({ box: { x: 0, y: 1, width: 3, height: 1 } });
    expect(pixels).toEqual(picture(3, 1, (x) => (x === 1 ? CLEAR : RED)));
  });

  test('a stored colour key is exact and clears everywhere, unless the region says otherwise', async () => {
    const image = picture(5, 3, (x, y) =>
      x === 4 ? [0, 254, 0, 255] : x === 3 || (x === 1 && y === 1) ? GREEN : RED,
    );
    const source = `${writeFiles(tempFolder(), { 'a.png': image })}/a.png`;
    const engine = new Engine();
    const fingerprint = (await engine.read([source], TRIM)).sources![0][1].fingerprint!;
    const keyed = {
      x: 0,
      y: 0,
      width: 5,
      height: 3,
      rotation: 'none',
      colorKey: { r: 0, g: 255, b: 0, a: 255 },
    } as const;
    const outcomes = [];
    for (const more of [{}, { keyTolerance: 1 }, { keyTolerance: 1, keepEnclosed: true } as const]) {
      const { images } = await engine.measure([
        { ...TRIM, source, fingerprint, frame: '', region: { ...keyed, ...more } },
      ]);
      const pixels = engine.pixelsOf((images![0][1] as ImageFacts).hash)!;
      outcomes.push([pixels.width, colorAt(pixels, 1, 1)]);
    }
    expect(outcomes).toEqual([
      [5, CLEAR],
      [3, CLEAR],
      [3, GREEN],
    ]);
  });

  test('says why a region or a scale yields no image', async () => {
    expect((await measured({ y: 6, rotation: 'cw' })).facts).toBe(
      'its region (2×3 at 1, 6) is outside the 8×8 image',
    );
    expect((await measured({}, TRIM, 6000)).facts).toContain('18000×12000, over the limit');
  });

  test('answers with the source when the file is no longer the one asked for', async () => {
    const source = `${writeFiles(tempFolder(), { 'a.png': SHEET })}/a.png`;
    const update = await new Engine().measure([{ ...TRIM, source, fingerprint: 'older', frame: '' }]);
    expect(update).toMatchObject({ sources: [[source, { status: 'ok' }]], images: [] });
  });
});

describe('kept pixels', () => {
  test('are only the trimmed ones, and go when their file changes or is deleted', async () => {
    const folder = tempFolder();
    const engine = new Engine();
    for (let version = 0; version < 5; version++) {
      writeFiles(folder, { 'a.png': withMargin(pattern(5, 2, version), 9, 9) });
      await factsOf(engine, `${folder}/a.png`);
      expect(engine.pixelBytes).toBe(5 * 2 * 4);
    }
    rmSync(`${folder}/a.png`);
    await engine.list([folder]);
    expect(engine.pixelBytes).toBe(0);
  });

  test('stay while a duplicate still has them', async () => {
    const folder = writeFiles(tempFolder(), {
      'a.png': pattern(2, 2),
      'b.png': withMargin(pattern(2, 2), 1, 1),
    });
    const engine = new Engine();
    const { hash } = await factsOf(engine, `${folder}/a.png`);
    await factsOf(engine, `${folder}/b.png`);
    writeFiles(folder, { 'a.png': pattern(3, 3) });
    await factsOf(engine, `${folder}/a.png`);
    expect(engine.pixelsOf(hash)).toEqual(pattern(2, 2));
  });

  test('have one budget for all scales, and go with a scale that is no longer used', async () => {
    const source = `${writeFiles(tempFolder(), { 'a.png': pattern(4, 4) })}/a.png`;
    const measureAt = async (engine: Engine, scales: number[]) => {
      const fingerprint = (await engine.read([source], TRIM)).sources![0][1].fingerprint!;
      const made = [];
      for (const scale of scales) {
        const scaled = engine.atScale(scale, 'nearest');
        const { images } = await scaled.measure([{ ...TRIM, source, fingerprint, frame: '' }]);
        made.push({ scaled, hash: (images![0][1] as ImageFacts).hash });
      }
      return made;
    };
    const made = await measureAt(new Engine({ pixelBudget: 4000 }), [2, 3, 4, 5, 6, 7]);
    const held = made.reduce((sum, { scaled, hash }) => sum + (scaled.pixelsOf(hash)?.data.length ?? 0), 0);
    expect(held).toBe(28 * 28 * 4);
    const [{ scaled, hash }] = made;
    expect((await scaled.loadPixels([hash])).get(hash)).toEqual(
      picture(8, 8, (x, y) => colorAt(pattern(4, 4), x >> 1, y >> 1)),
    );

    const [oldest, next] = await measureAt(new Engine(), [2, 3, 4, 5, 6, 7, 8]);
    expect([oldest, next].map((it) => it.scaled.pixelsOf(it.hash)?.width)).toEqual([undefined, 12]);
  });

  test('keep to their budget, and are decoded again unless the file has changed', async () => {
    const folder = writeFiles(tempFolder(), {
      'a.png': pattern(4, 4, 1),
      'b.png': pattern(4, 4, 2),
      'c.png': pattern(4, 4, 3),
    });
    const { engine } = countingEngine(100);
    const hashes = [];
    for (const name of 'abc') hashes.push((await factsOf(engine, `${folder}/${name}.png`)).hash);
    expect(engine.pixelBytes).toBe(64);
    writeFiles(folder, { 'b.png': pattern(4, 4, 9) });
    expect(await engine.loadPixels(hashes)).toEqual(
      new Map([
        [hashes[0], pattern(4, 4, 1)],
        [hashes[2], pattern(4, 4, 3)],
      ]),
    );
  });
});

describe('pack', () => {
  const job: PackJob = {
    mode: 'repack',
    items: Array.from({ length: 200 }, (_, index) => ({
      width: 5 + ((index * 7) % 31),
      height: 5 + ((index * 11) % 37),
      canRotate: false,
      row: 0,
      group: -1,
      subgroup: -1,
    })),
    rules: {
      width: 1024,
      height: 1024,
      shrinkToFit: true,
      powerOfTwo: false,
      square: false,
      multipleOf: 1,
      padding: 2,
      border: 0,
      extrude: 0,
    },
    layout: 'compact',
    columns: 0,
    effort: 'best',
  };

  test('rejects when cancelled, and succeeds early when stopped', async () => {
    hurryClock();
    const cancel = new AbortController();
    await expect(
      new Engine().pack(job, { signal: cancel.signal, onProgress: () => cancel.abort() }),
    ).rejects.toThrow('aborted');

    const stop = new AbortController();
    let share = 0;
    const onProgress = ({ done, total }: { done: number; total: number }) => {
      share = done / total;
      stop.abort();
    };
    const { placements } = await new Engine().pack(job, { stop: stop.signal, onProgress });
    expect(placements.filter(Boolean)).toHaveLength(200);
    expect(share).toBeLessThan(0.5);
  });
});
