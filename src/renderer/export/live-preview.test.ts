import { existsSync, readFileSync, statSync } from 'node:fs';
import sharp from 'sharp';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { addSheet } from '../../core/sheets/sheet-list';
import { pageHash, type PageSide, type PreviewPage } from '../../core/export/export-preview';
import { collectBatches } from '../../core/ipc/pixel-batch';
import { NEW_TARGET, type ExportTarget } from '../../core/model/export-target';
import { pixelKey, type ImagePart } from '../../core/pixels/image-part';
import { Engine } from '../../engine/engine';
import { hashOf } from '../../engine/files/manifest';
import { filesIn } from '../../engine/testing/folders';
import { differenceOf, pattern, readPng, withMargin, writeFiles } from '../../engine/testing/pictures';
import { unarrangedDraft } from '../testing/sheets';
import { TestWindow, until } from '../testing/test-window';
import { LivePreview } from './live-preview';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** A window with the sheet "hero" and these others, and the preview of its Export dialog. */
async function openDialog(...others: string[]) {
  const window = new TestWindow();
  await window.open();
  for (const name of others) {
    const [sheet] = (await unarrangedDraft(window.root, name, 2)).project.sheets;
    window.store.editProject('Add sheet', (project) => addSheet(project, sheet));
  }
  await window.settler.whenSettled();
  const preview = new LivePreview(window.project, window.engine);
  preview.start();
  onTestFinished(() => preview.stop());
  const out = `${window.root}/out`;
  let asked: ExportTarget[];
  const ask = (...targets: Partial<ExportTarget>[]) => {
    asked = targets.map((it) => ({ ...NEW_TARGET, path: `${out}/game`, ...it }));
    preview.ask({ targets: asked, names: targets.map(() => 'unnamed') });
  };
  const result = async () => {
    await window.settler.whenSettled();
    vi.runOnlyPendingTimers();
    await until(() => preview.state === 'current');
    return preview.shown;
  };
  const exportThem = async () => {
    window.setTargets(...asked);
    expect(await window.exporter.run()).toBe('done');
  };
  const names = () => preview.shown.files.map(({ name }) => name);
  return { window, preview, out, ask, result, exportThem, names };
}

async function pixelsOf({ engine }: TestWindow, page: PreviewPage, side: PageSide, part?: ImagePart) {
  const key = pixelKey(pageHash(page, side), part);
  const { value } = await collectBatches([key], (request) => engine.call('previewPixels', request)).next();
  return value?.get(key);
}

test('it lists the files that the export then writes, with their sizes, and writes none itself', async () => {
  const { out, ask, result, exportThem } = await openDialog();
  // At 5× each sprite takes a page of its own, which only arranging that scale can tell.
  const variants = [{ scale: 1 }, { scale: 5 }, { scale: 1, image: 'webp', subfolder: 'web' }] as const;
  ask({ variants, sameLayout: false }, { format: 'godot4', path: `${out}/godot/game` });
  const { files, snippets } = await result();
  expect(existsSync(out)).toBe(false);
  expect([snippets.get(0), snippets.get(1)]).toEqual([
    expect.stringContaining('Assets.load'),
    expect.stringContaining('game.sprites'),
  ]);

  await exportThem();
  const written = [...filesIn(out)].filter(([name]) => !/(^|\/)\./.test(name));
  expect(files.reduce((sum, { count }) => sum + count, 0)).toBe(written.length);
  for (const { name, bytes, page } of files.filter((it) => !it.name.endsWith('/'))) {
    expect(statSync(`${out}/${name}`).size, name).toBe(bytes);
    if (page)
      expect(await sharp(`${out}/${name}`).metadata()).toMatchObject({
        width: page.width,
        height: page.height,
      });
  }
  expect(files.filter(({ page }) => page).map(({ page }) => page.target)).toEqual([0, 0, 0, 0, 0, 0, 1]);
  const folded = written.filter(([name]) => name.startsWith('godot/game.sprites/'));
  expect(files.filter(({ name }) => name.endsWith('/'))).toEqual([
    { name: 'godot/game.sprites/', count: 4, bytes: Buffer.concat(folded.map(([, data]) => data)).length },
  ]);

  ask({ sameLayout: false }, { format: 'godot4', path: `${out}/godot/game` });
  expect((await result()).notices.at(-1).message).toMatch(/^Exporting removes "game@5x/);
});

test.each<Partial<ExportTarget>>([{ variants: [{ scale: 0.25 }, { scale: 1 }] }, { format: 'tiled' }])(
  'targets that change the sheet’s layout are previewed with the new one: %j',
  async (target) => {
    const { window, out, ask, result, exportThem } = await openDialog();
    writeFiles(window.root, { 'hero/odd.png': withMargin(pattern(5, 7, 9), 3, 2) });
    await window.hears(`${window.root}/hero/odd.png`);
    const before = window.store.sheet.placements;
    ask(target);
    const pages = (await result()).files.filter(({ page }) => page);
    await exportThem();
    expect(window.store.sheet.placements).not.toEqual(before);
    expect(pages.map(({ page }) => page.key)).toEqual(
      pages.map(({ name }) => hashOf(readFileSync(`${out}/${name}`))),
    );
    expect(pages).toHaveLength(target.variants?.length ?? 1);
  },
);

test('a target without a path is listed by its name, and the errors are the export’s', async () => {
  const { window, ask, result, names } = await openDialog();
  ask({ path: '' });
  await result();
  expect(names()).toEqual(['unnamed.png', 'unnamed.json']);

  ask({ path: '' }, { path: '' });
  const [clash] = (await result()).notices;
  expect(clash).toMatchObject({ code: 'output-clash', message: expect.stringMatching(/ unnamed\.png/) });
  ask({ path: `${window.root}/hero/hero0` });
  expect(await result()).toMatchObject({ files: [], notices: [{ code: 'output-is-source' }] });
  ask({ path: `${window.root}-other/game` });
  expect(await result()).toMatchObject({ files: [], notices: [{ code: 'not-granted' }] });
});

test('a lossy page is its real file decoded, beside the exact page and with the export’s error', async () => {
  const { window, out, ask, result, exportThem } = await openDialog();
  ask({ variants: [{ scale: 2 }, { scale: 2, image: 'png8', quality: 10, suffix: '-small' }] });
  const [exact, lossy] = (await result()).files.flatMap(({ page }) => page ?? []);
  await exportThem();

  const error = await window.engine.call('openPreviewPage', lossy.key);
  expect(error.mean).toBeGreaterThan(0);
  expect(window.messages.list.at(-1).details.join()).toContain(
    `${error.mean.toFixed(2)} of 255 (at most ${error.max})`,
  );
  const [real, small] = ['game@2x.png', 'game-small.png'].map((name) =>
    readPng(readFileSync(`${out}/${name}`)),
  );
  expect(differenceOf(await pixelsOf(window, lossy, 'file'), small)).toBeUndefined();
  expect(differenceOf(await pixelsOf(window, lossy, 'exact'), real)).toBeUndefined();
  const part = { x: 0, y: 0, width: 32, height: 16, step: 4 };
  expect(await pixelsOf(window, lossy, 'file', part)).toMatchObject({ width: 8, height: 4 });

  expect(await window.engine.call('openPreviewPage', exact.key)).toBeUndefined();
  expect(differenceOf(await pixelsOf(window, exact, 'file'), real)).toBeUndefined();
  await window.engine.call('endPreview', undefined);
  expect(await pixelsOf(window, exact, 'file')).toBeUndefined();
});

test('a run of keystrokes makes one preview, and the next one calls it off', async () => {
  const { window, preview, ask, result, names } = await openDialog();
  ask({});
  await result();
  ask({});
  expect(preview.state).toBe('current');

  const held = window.engine.hold('previewExport');
  for (const scale of [2, 3, 4]) ask({ variants: [{ scale }] });
  vi.runOnlyPendingTimers();
  const { signal } = await held.reached;
  expect([window.engine.count('previewExport'), preview.state]).toEqual([2, 'outdated']);
  expect(names()).toEqual(['game.png', 'game.json']);
  ask({ image: 'webp' });
  expect(signal.aborted).toBe(true);
  held.release();
  await result();
  expect(names()).toEqual(['game.webp', 'game.json']);
});

test('the shown sheet comes first, and a sheet whose targets stay is not arranged again', async () => {
  const { window, preview, out, ask, result, names } = await openDialog('ui');
  const target = { path: `${out}/{sheet}`, variants: [{ scale: 2 }], sameLayout: false };
  window.store.showSheet(window.store.sheets[1].id);
  const [alone, whole] = [window.engine.hold('previewExport'), window.engine.hold('previewExport')];
  ask(target);
  vi.runOnlyPendingTimers();
  alone.release();
  await whole.reached;
  vi.runOnlyPendingTimers();
  expect([preview.state, names()]).toEqual(['first-sheet', ['ui@2x.png', 'ui@2x.json']]);
  whole.release();
  await result();
  expect(names()).toEqual(['ui@2x.png', 'ui@2x.json', 'hero@2x.png', 'hero@2x.json']);

  const [pack, call] = [vi.spyOn(Engine.prototype, 'pack'), vi.spyOn(window.engine, 'call')];
  ask(target, { ...target, sheets: ['ui'], variants: [{ scale: 3 }], path: `${out}/big` });
  await result();
  // "ui" has two sprites, and "hero" four.
  expect(new Set(pack.mock.calls.map(([job]) => job.items.length))).toEqual(new Set([2]));
  expect(call.mock.calls.map(([verb, job]) => `${verb} ${'project' in job}`)).toEqual(
    Array(2).fill('previewExport false'),
  );
});

test('it follows the disk and a new engine, but does not repeat what killed one', async () => {
  const { window, preview, ask, result } = await openDialog();
  ask({});
  const [, before] = (await result()).files;
  writeFiles(window.root, { 'hero/more.png': pattern(8, 8, 9) });
  await window.hears(`${window.root}/hero/more.png`);
  expect((await result()).files[1].bytes).toBeGreaterThan(before.bytes);

  window.engine.restart();
  expect((await result()).files).toHaveLength(2);

  const held = window.engine.hold('previewExport');
  ask({ image: 'webp' });
  vi.runOnlyPendingTimers();
  await held.reached;
  const calls = window.engine.count('previewExport');
  window.engine.restart();
  await window.settler.whenSettled();
  await result();
  expect(preview.shown.notices).toMatchObject([{ code: 'engine-stopped' }]);
  expect(window.engine.count('previewExport')).toBe(calls);
});
