import { describe, expect, test } from 'vitest';
import { alignToGrid } from '../../core/edits/align-to-grid';
import { placeSprites, setPinned } from '../../core/edits/place-sprites';
import { setRules } from '../../core/edits/rules';
import { changeSettings, type SettingsChange } from '../../core/edits/sheet-settings';
import { setPivot } from '../../core/edits/sprite-data';
import { alignmentFor } from '../../core/export/same-layout';
import { FORMATS } from '../../core/formats/registry';
import { inflate, overlaps, type Point } from '../../core/geometry';
import { variantsAt } from '../../core/model/export-target';
import type { Pixels } from '../../core/pixels/pixels';
import { findProblems } from '../../core/problems/find-problems';
import { parseProject } from '../../core/project/parse-project';
import { serializeProject } from '../../core/project/serialize-project';
import { cutOut, faultsOfExport, type ExportedFrame } from '../testing/exported-sheet';
import { filesIn } from '../testing/folders';
import { BLUE, CLEAR, colorAt, differenceOf, pattern, picture, RED, withMargin } from '../testing/pictures';
import { TestGame } from '../testing/test-game';

const at = (...scales: number[]) => ({ sameLayout: true, variants: variantsAt(scales) });

/** Odd sizes and odd margins, a tall one to rotate, an empty one, and duplicates with equal and with other margins. */
const AWKWARD = {
  ...Object.fromEntries(
    Array.from({ length: 14 }, (_, n) => [
      `s${n}.png`,
      withMargin(pattern(1 + ((n * 7) % 13), 1 + ((n * 5) % 11), n), n % 4, n % 3, n % 2, n % 5),
    ]),
  ),
  'tall.png': pattern(3, 37, 20),
  'wide.png': pattern(39, 5, 21),
  'empty.png': picture(5, 5, CLEAR),
  'twin1.png': withMargin(pattern(5, 5, 22), 1, 1, 8, 8),
  'twin2.png': withMargin(pattern(5, 5, 22), 1, 1, 8, 8),
  'twin3.png': withMargin(pattern(5, 5, 22), 2, 2, 8, 8),
};

function areaOf({ frame: { x, y, w, h }, rotated }: ExportedFrame) {
  return { x, y, width: rotated ? h : w, height: rotated ? w : h };
}

/** The pairs of rectangles on one page that have fewer than `gap` pixels between them. */
function closePairs(frames: Map<string, ExportedFrame>, gap: number): string[] {
  const all = [...frames];
  return all.flatMap(([name, one], index) =>
    all.slice(0, index).flatMap(([otherName, other]) => {
      const isMerged = one.frame.x === other.frame.x && one.frame.y === other.frame.y;
      const isClose = one.page === other.page && overlaps(inflate(areaOf(one), gap), areaOf(other));
      return isClose && !isMerged ? `${name} ${otherName}` : [];
    }),
  );
}

function expectScaled(game: TestGame, scale: number): void {
  const [whole, scaled] = [game.frames('sheet'), game.frames(`sheet@${scale}x`)];
  expect([...scaled.keys()]).toEqual([...whole.keys()]);
  for (const [name, { frame, spriteSourceSize: offset, page, rotated }] of whole) {
    expect(scaled.get(name), name).toMatchObject({
      rotated,
      frame: { x: frame.x * scale, y: frame.y * scale, w: Math.ceil(frame.w * scale) },
      spriteSourceSize: { x: offset.x * scale, y: offset.y * scale },
      page: { width: page.width * scale, height: page.height * scale },
    });
  }
}

async function byHand(
  files: Record<string, Pixels>,
  places: Record<string, Point>,
  settings: SettingsChange = {},
) {
  const game = await TestGame.of(files, {
    width: 64,
    height: 32,
    shrinkToFit: false,
    autoArrange: false,
    ...settings,
  });
  const byId = new Map(Object.entries(places).map(([name, place]) => [game.idOf(name), place]));
  return game.edit((sheet) => placeSprites(sheet, byId.keys(), (_, id) => byId.get(id)!));
}

const problemsOf = (game: TestGame) => findProblems(game.resolved, game.project.targets);
const placesOf = (game: TestGame) =>
  game.resolved.sprites.map(({ placement }) => [placement?.x, placement?.y]);

test('the grid is the finest that every scale needs', () => {
  const grids = [[1, 2], [0.5], [0.75], [1.5], [0.5, 0.2], [0.1, 0.7], [0.333], [0.3, 0.125]].map(
    alignmentFor,
  );
  expect(grids).toEqual([1, 2, 4, 2, 10, 10, undefined, undefined]);
});

test('a 1024×512 sheet at 0.5 is 512×256, with every sprite where the user put it', async () => {
  const files = { 'a.png': picture(40, 20, RED), 'b.png': picture(33, 7, BLUE) };
  const game = await byHand(
    files,
    { a: { x: 900, y: 400 }, b: { x: 10, y: 300 } },
    { width: 1024, height: 512 },
  );
  await game.setTargets(at(1, 0.5));
  expect((await game.export()).notices).toEqual([]);
  const half = game.frames('sheet@0.5x');
  expect(half.get('art/a')).toMatchObject({
    frame: { x: 450, y: 200, w: 20, h: 10 },
    page: { width: 512, height: 256 },
  });
  expect(half.get('art/b')!.frame).toEqual({ x: 5, y: 150, w: 17, h: 4 });
  // An odd size leaves no faint edge.
  expect(cutOut(half.get('art/b')!)).toEqual(picture(17, 4, BLUE));
});

describe('auto-arrange', () => {
  test.each<[string, SettingsChange, gap: number]>([
    ['the defaults', {}, 1],
    ['rotation, a border and extrusion', { packing: { rotate: true, padding: 1, border: 1, extrude: 1 } }, 3],
    ['several fitted pages', { width: 50, height: 47, packing: { padding: 1, rotate: true } }, 1],
    [
      'fixed pages without padding',
      { width: 44, height: 40, shrinkToFit: false, packing: { padding: 0 } },
      0,
    ],
    ['rows', { packing: { layout: 'rows', padding: 3 } }, 1],
    ['a grid', { packing: { layout: 'grid', padding: 1 } }, 1],
  ])('scales exactly with %s, when the option is turned on later', async (_, settings, gap) => {
    const game = await TestGame.of(AWKWARD, settings);
    await game.setTargets({ ...at(1, 0.25, 0.75, 1.5), stableNames: true });
    expect((await game.export()).notices.filter(({ severity }) => severity !== 'info')).toEqual([]);
    expect(faultsOfExport(`${game.folder}/out/sheet.json`, `${game.folder}/art`)).toEqual([]);
    for (const scale of [0.25, 0.75, 1.5]) {
      expectScaled(game, scale);
      expect(closePairs(game.frames(`sheet@${scale}x`), gap)).toEqual([]);
    }
  });

  test('follows a project that was edited as text, as it does the editor', async () => {
    const game = await (await TestGame.of(AWKWARD)).setTargets({});
    const path = `${game.folder}/game.spritey`;
    const text = serializeProject(game.project, game.table, path);
    await game.setTargets(at(1, 0.5));
    await game.export();
    const exported = filesIn(`${game.folder}/out`);
    const aligned = serializeProject(game.project, game.table, path);

    game.project = parseProject(
      text.replace('"scales":[1]', '"scales":[1,0.5],"sameLayout":true'),
      path,
    ).project;
    await game.export();
    expect(filesIn(`${game.folder}/out`)).toEqual(exported);

    game.project = parseProject(aligned.replace(/"x":\d+/, '"x":1001'), path).project;
    await game.export();
    expectScaled(game, 0.5);
  });

  test('gives the earlier layout back when the option is turned off', async () => {
    const game = await (await TestGame.of(AWKWARD)).setTargets({ variants: variantsAt([1, 0.5]) });
    const before = game.project;
    await game.setTargets(at(1, 0.5));
    expect(game.project.sheets[0].placements).not.toEqual(before.sheets[0].placements);
    expect((await game.setTargets(...before.targets)).project).toEqual(before);
  });

  test('keeps a fitted page a multiple of what was asked at every scale', async () => {
    const game = await TestGame.of(AWKWARD, { packing: { multipleOf: 12 } });
    await game.setTargets(at(0.25));
    const [{ width, height }] = (await game.export()).atlases[0].pages;
    expect([width % 12, height % 12]).toEqual([0, 0]);
  });
});

test('trimmed art is the average of the untrimmed image, duplicates stay merged, and a pivot stays on its pixel', async () => {
  const art = withMargin(pattern(4, 5, 1), 3, 1, 2, 5);
  const game = await TestGame.of({ 'a.png': art, 'copy.png': art });
  await game.edit((sheet) => setPivot(sheet, [game.idOf('a')], { x: 4 / 9, y: 1 }));
  await (await game.setTargets(at(0.5))).export();
  const frames = game.frames('sheet@0.5x');
  const { anchor, sourceSize, frame } = frames.get('art/a')!;
  expect(frames.get('art/copy')!.frame).toEqual(frame);
  expect(anchor!.x * sourceSize.w).toBeCloseTo(2, 3);
  expect(anchor!.y * sourceSize.h).toBeCloseTo(5.5, 3);
  const averaged = picture(5, 6, (x, y) => {
    const shown = [0, 1, 2, 3]
      .map((n) => colorAt(art, Math.min(8, 2 * x + (n & 1)), Math.min(10, 2 * y + (n >> 1))))
      .filter((color) => color[3] > 0);
    const mean = (channel: number) =>
      Math.round(shown.reduce((sum, it) => sum + it[channel], 0) / shown.length);
    return [mean(0), mean(1), mean(2), Math.round((255 * shown.length) / 4)];
  });
  expect(differenceOf(cutOut(frames.get('art/a')!), averaged, 1)).toBeUndefined();
});

describe('a larger scale', () => {
  const stripes = picture(12, 8, (x) => (x % 2 ? RED : BLUE));

  test('shows the detail of art with a source scale, and of a vector', async () => {
    const files = {
      'fine.png': withMargin(stripes, 4, 4),
      'line.svg':
        '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><path d="M2.5 2h.5v4h-.5z" fill="red"/></svg>',
    };
    const game = await TestGame.of(files);
    await game.become(setRules(game.project, [{ match: 'art/fine', sourceScale: 2 }]));
    await (await game.setTargets(at(1, 0.5, 2))).export();
    for (const scale of [0.5, 2]) expectScaled(game, scale);
    const frames = game.frames('sheet@2x');
    expect(cutOut(frames.get('art/fine')!)).toEqual(files['fine.png']);
    expect(
      differenceOf(cutOut(frames.get('art/line')!), withMargin(picture(1, 8, RED), 5, 4, 10, 4)),
    ).toBeUndefined();
  });

  test('warns of merged sprites that it tells apart', async () => {
    const game = await TestGame.of({
      'a.png': stripes,
      'b.png': picture(12, 8, (x) => (x % 2 ? BLUE : RED)),
    });
    await game.become(setRules(game.project, [{ match: '**', sourceScale: 2 }]));
    await game.setTargets(at(2));
    expect((await game.export()).notices).toMatchObject([
      { code: 'merged-differ', spriteIds: [game.idOf('b')] },
    ]);
  });
});

test.each(FORMATS.filter(({ id }) => id !== 'template').map(({ id }) => id))(
  '%s describes the scaled layout',
  async (format) => {
    const game = await TestGame.of({
      'a.png': withMargin(pattern(5, 3, 1), 3, 1),
      'b.png': pattern(11, 5, 2),
    });
    await game.setTargets({ ...at(1, 0.5), format });
    const [whole, half] = (await game.export()).atlases.map(({ pages }) => pages[0]);
    expect([half.width * 2, half.height * 2]).toEqual([whole.width, whole.height]);
  },
);

describe('aligning', () => {
  const THREE = { 'a.png': pattern(5, 5, 1), 'b.png': pattern(5, 5, 2), 'c.png': pattern(6, 6, 3) };

  test('hand-placed sprites off the grid are named, and go to it while the others stay', async () => {
    const game = await byHand(THREE, { a: { x: 3, y: 4 }, b: { x: 21, y: 9 }, c: { x: 40, y: 20 } });
    await game.setTargets(at(1, 0.5));
    const problem = { code: 'off-grid', spriteIds: [game.idOf('a'), game.idOf('b')] };
    expect(problemsOf(game)).toMatchObject([problem]);
    expect(await game.refusal()).toMatchObject({ ...problem, message: expect.stringContaining('art/a') });
    await game.edit(() => alignToGrid(game.resolved));
    expect(placesOf(game)).toEqual([
      [2, 4],
      [20, 8],
      [40, 20],
    ]);
    expect((await game.export()).notices).toEqual([]);
  });

  test('neighbours make way so that the padding lasts, and one that is pushed off the page gets a new place', async () => {
    const places = { a: { x: 46, y: 0 }, b: { x: 52, y: 0 }, c: { x: 58, y: 0 } };
    const game = await byHand(THREE, places, { packing: { padding: 1 } });
    await game.setTargets(at(1, 0.5));
    expect(problemsOf(game)).toMatchObject([{ code: 'tight-on-grid', severity: 'warning' }]);
    await game.edit(() => alignToGrid(game.resolved));
    expect(placesOf(game).slice(0, 2)).toEqual([
      [46, 0],
      [54, 0],
    ]);
    expect((await game.export()).notices).toEqual([]);
    expect(closePairs(game.frames('sheet@0.5x'), 1)).toEqual([]);
  });

  test.each([0, 1, 2])(
    'a packed layout with padding %i that is then kept by hand comes out sound',
    async (padding) => {
      const game = await TestGame.of(AWKWARD, { packing: { padding, rotate: true } });
      await game.edit((sheet) => changeSettings(sheet, { autoArrange: false }));
      await game.setTargets(at(1, 0.25));
      await game.edit(() => alignToGrid(game.resolved));
      expect(problemsOf(game)).toEqual([]);
      await game.export();
      expectScaled(game, 0.25);
      expect(closePairs(game.frames('sheet@0.25x'), Math.min(padding, 1))).toEqual([]);
    },
  );

  test('tiles that lie edge to edge stay so', async () => {
    const tiles = { 'a.png': pattern(8, 8, 1), 'b.png': pattern(8, 8, 2) };
    const game = await (await byHand(tiles, { a: { x: 3, y: 3 }, b: { x: 11, y: 3 } })).setTargets(at(0.5));
    await game.edit(() => alignToGrid(game.resolved));
    expect([placesOf(game).flat(), problemsOf(game)]).toEqual([[2, 2, 10, 2], []]);
  });

  test('a pin off the grid is named, and the rest flow around its new place', async () => {
    const game = await TestGame.of(THREE);
    const pin = [game.idOf('b')];
    await game.edit((sheet) => placeSprites(setPinned(sheet, pin, true), pin, () => ({ x: 7, y: 5 })));
    await game.setTargets(at(1, 0.25));
    expect(problemsOf(game)).toMatchObject([{ code: 'off-grid', spriteIds: pin }]);
    await game.edit(() => alignToGrid(game.resolved));
    expect((await game.export()).notices).toEqual([]);
    expect(game.frames('sheet@0.25x').get('art/b')!.frame).toMatchObject({ x: 1, y: 1 });
  });
});

test.each<[string, SettingsChange, Parameters<TestGame['setTargets']>, RegExp]>([
  ['an absurd grid', {}, [at(1, 0.333)], /scale 0.333 would need a grid coarser than 32 px/],
  ['targets with no grid in common', {}, [at(0.3), at(0.125)], /scales 0.3, 0.125 would need a grid/],
  [
    'a power of two',
    { packing: { powerOfTwo: true } },
    [at(0.2)],
    /multiples of 5 px, and no power of two is/,
  ],
  [
    'a fixed page of an odd size',
    { width: 65, height: 32, shrinkToFit: false },
    [at(0.5)],
    /Make the sheet 66×32/,
  ],
  [
    'a page over the variant’s limit',
    {},
    [{ sameLayout: true, variants: [{ scale: 2, maxSize: { width: 16, height: 16 } }] }],
    /takes a 20×12 page, over the limit of 16×16. Keep the sheet within 8×8/,
  ],
])('%s is refused, and Problems says so beforehand', async (_, settings, targets, message) => {
  const game = await TestGame.of({ 'a.png': pattern(10, 6) }, settings);
  await game.setTargets(...targets);
  const expected = { severity: 'error', message: expect.stringMatching(message) };
  expect(await game.foresee()).toMatchObject([expected]);
  expect(await game.refusal()).toMatchObject(expected);
});

test('a scaled page that is no longer a power of two warns', async () => {
  const game = await TestGame.of({ 'a.png': pattern(10, 6) }, { packing: { powerOfTwo: true } });
  await game.setTargets(at(0.5, 0.75));
  expect((await game.export()).notices).toMatchObject([
    { code: 'page-constraint', message: expect.stringContaining('12×6') },
  ]);
});
