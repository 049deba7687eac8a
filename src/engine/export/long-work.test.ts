import { afterEach, expect, test, vi } from 'vitest';
import { pack } from '../../api/index';
import { withArt } from '../../api/testing/calls';
import { placementsFrom } from '../../core/model/placements';
import { createSheet } from '../../core/model/sheet';
import { DEFAULT_TARGET } from '../../core/model/export-target';
import { importPaths } from '../../core/pipeline/import-paths';
import { settle } from '../../core/pipeline/settle';
import { newDraft } from '../../core/resolve/draft';
import * as geometry from '../../core/geometry';
import { changeSettings } from '../../core/edits/sheet-settings';
import { loadSharp } from '../decode/sharp/load-sharp';
import { Engine } from '../engine';
import { tempFolder } from '../testing/folders';
import { differenceOf, pattern, picture, readPng, withMargin, writeFiles } from '../testing/pictures';
import { faultsOfExport } from '../testing/exported-sheet';
import { composePage } from './compose';
import { exportSheet } from './export-sheet';

afterEach(() => vi.restoreAllMocks());

test.each([
  ['as they were placed', 2],
  ['that have all grown', 1],
])(
  'a pile of sprites %s costs a few comparisons for each, and is exported as drawn',
  async (_, placedSize) => {
    const count = 600;
    const folder = tempFolder();
    const art = Array.from({ length: count }, (_, at) => picture(2, 2, [at & 255, at >> 8, 0, 255]));
    const files = Object.fromEntries(art.map((image, at) => [`s${at}.png`, image]));
    const engine = new Engine();
    const empty = newDraft(changeSettings(createSheet({ shrinkToFit: true }), { packing: { extrude: 1 } }));
    const request = { folders: [writeFiles(`${folder}/art`, files)], files: [] };
    const draft = await settle(await importPaths(empty, request, engine), engine);
    const spot = {
      page: 0,
      x: 1,
      y: 1,
      width: placedSize,
      height: placedSize,
      rotated: false,
      merged: false,
    };
    const sheet = { ...draft.sheet, autoArrange: false, placements: placementsFrom(art.map(() => spot)) };

    const comparisons = vi.spyOn(geometry, 'overlaps');
    const { notices } = await exportSheet(
      await settle({ ...draft, sheet }, engine),
      [{ ...DEFAULT_TARGET, path: `${folder}/out/sheet` }],
      engine,
    );
    expect(comparisons.mock.calls.length).toBeGreaterThan(count);
    expect(comparisons.mock.calls.length).toBeLessThan(40 * count);
    expect(notices.map(({ code }) => code)).toEqual(art.slice(1).map(() => 'overlap'));
    expect(
      differenceOf(
        readPng(`${folder}/out/sheet.png`),
        picture(4, 4, [(count - 1) & 255, (count - 1) >> 8, 0, 255]),
      ),
    ).toBeUndefined();
  },
);

test.each([false, true])('a sprite that is drawn in strips comes out whole (rotated: %s)', async (rotate) => {
  const options = withArt({ 'a.png': pattern(300, 900) });
  const more = { size: rotate ? '902x302' : '302x902', rotate, extrude: 1 };
  await pack({ ...options, ...more });
  expect(faultsOfExport(`${options.cwd}/out/sheet.json`, `${options.cwd}/art`)).toEqual([]);
  expect((await pack({ ...options, ...more, format: 'libgdx' })).ok).toBe(true);
});

test.each(['clear', 'bleed', 'premultiply'] as const)(
  'composing one large sprite gives way many times (%s)',
  async (alpha) => {
    const pixels = withMargin(pattern(4, 4), 510, 510);
    const page = { ...pixels, data: new Uint8Array(pixels.data.length) };
    const giveWay = vi.fn();
    await composePage(
      page,
      [{ x: 0, y: 0, rotation: 'none', pixels }],
      changeSettings(createSheet(), { packing: { alpha } }),
      { giveWay },
    );
    expect(giveWay.mock.calls.length).toBeGreaterThanOrEqual(alpha === 'clear' ? 8 : 16);
  },
);

test('a cancel does not wait for sharp to finish encoding', async () => {
  const cancel = new AbortController();
  vi.spyOn((await loadSharp()).prototype, 'toBuffer').mockImplementation(() => {
    setImmediate(() => cancel.abort('enough'));
    return new Promise(() => {});
  });
  await expect(pack({ ...withArt(), image: 'avif', signal: cancel.signal })).rejects.toBe('enough');
});
