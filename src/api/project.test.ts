import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { faultsOfExport } from '../engine/testing/exported-sheet';
import { filesIn, tempFolder } from '../engine/testing/folders';
import { pattern, writeFiles } from '../engine/testing/pictures';
import { DEFAULT_TIMING, ProjectWatcher } from '../engine/watch/project-watcher';
import { exportProject, pack, watchProject, type WatchProjectOptions } from './index';
import { byName, codesOf, failureOf, pathsIn, withArt, withProject } from './testing/calls';

const OUTPUTS = ['out/sheet.png', 'out/sheet.json'];
const NEW_ART = { 'art/ui/knob.png': pattern(5, 5, 9) };

describe('exportProject', () => {
  test('follows the art, and leaves the project as it is', async () => {
    const options = await withProject();
    const { cwd } = options;
    const saved = readFileSync(`${cwd}/game.spritey`);
    expect(await exportProject(options)).toMatchObject({ written: [], unchanged: pathsIn(cwd, ...OUTPUTS) });
    writeFiles(cwd, NEW_ART);
    expect(await exportProject(options)).toMatchObject({ ok: true, written: pathsIn(cwd, ...OUTPUTS) });
    expect(faultsOfExport(`${cwd}/out/sheet.json`, `${cwd}/art`)).toEqual([]);
    expect(readFileSync(`${cwd}/game.spritey`)).toEqual(saved);
  });

  test('gives in memory what it would write', async () => {
    const options = await withProject();
    const before = filesIn(writeFiles(options.cwd, NEW_ART));
    const report = await exportProject({ ...options, write: false });
    expect(filesIn(options.cwd)).toEqual(before);
    await exportProject(options);
    const after = filesIn(options.cwd);
    expect(byName(options.cwd, report)).toEqual(new Map(OUTPUTS.map((name) => [name, after.get(name)])));
  });

  test('a check rejects with the stale files, and writes nothing', async () => {
    const options = { ...(await withProject()), check: true };
    expect(await exportProject(options)).toMatchObject({ ok: true, written: [] });
    rmSync(`${options.cwd}/out/sheet.json`);
    const before = filesIn(options.cwd);
    const error = await failureOf(exportProject(options));
    expect(codesOf(error)).toEqual(['error stale-output']);
    expect(error.report).toMatchObject({ ok: false, written: pathsIn(options.cwd, 'out/sheet.json') });
    expect(filesIn(options.cwd)).toEqual(before);
  });

  test('a missing file rejects, or is a warning under `skipMissing`', async () => {
    const options = await withProject({ inputs: ['art/hero', 'art/ui/button.png'] });
    const path = join(options.cwd, 'art/ui/button.png');
    rmSync(path);
    expect((await failureOf(exportProject(options))).notices).toMatchObject([{ severity: 'error', path }]);
    await failureOf(exportProject({ ...options, skipMissing: true, strict: true }));
    expect(await exportProject({ ...options, skipMissing: true })).toMatchObject({
      atlases: [{ sprites: 2 }],
      notices: [{ severity: 'warning', path }],
    });
  });

  test.each<[object, string]>([
    [{ project: undefined }, '`project` is required.'],
    [{ watch: true }, 'There is no option `watch`.'],
    [{ check: true, write: false }, '`check` cannot be used with `write: false`.'],
  ])('refuses %o by name', async (wrong, message) => {
    const error = await failureOf(exportProject({ cwd: tempFolder(), project: 'game.spritey', ...wrong }));
    expect(error.notices).toEqual([{ severity: 'error', code: 'bad-option', message }]);
  });

  test('is the function that `pack` points to for a project', async () => {
    const { cwd, project } = await withProject();
    const error = await failureOf(pack({ cwd, inputs: [project], output: 'out/sheet' }));
    expect(error.message).toBe('game.spritey is a project. Use `exportProject` for it.');
  });
});

describe('watchProject', () => {
  type Watched = Parameters<WatchProjectOptions['onReport']>[0];

  async function watching(options: Omit<WatchProjectOptions, 'onReport'>) {
    const reports: Watched[] = [];
    const watch = await watchProject({ ...options, onReport: (report) => reports.push(report) });
    onTestFinished(() => watch.close());
    /** Waits until the latest report matches, since one change may be heard as several. */
    const latest = (expected: object) =>
      vi.waitFor(() => {
        expect(reports.at(-1)).toMatchObject(expected);
        return reports.at(-1)!;
      }, 60_000);
    return { watch, reports, latest };
  }

  test('exports each change, and goes on after an error', async () => {
    const options = await withProject();
    const { cwd } = options;
    const { latest } = await watching(options);
    await latest({ ok: true, atlases: [{ sprites: 3 }] });
    const saved = readFileSync(`${cwd}/game.spritey`);
    writeFiles(cwd, { 'game.spritey': '[]' });
    const failed = await latest({ ok: false, notices: [{ path: join(cwd, 'game.spritey') }] });
    expect(Object.keys(failed)).toEqual(['ok', 'notices']);
    writeFiles(cwd, { ...NEW_ART, 'game.spritey': saved });
    await latest({ ok: true, atlases: [{ sprites: 4 }] });
    expect(faultsOfExport(`${cwd}/out/sheet.json`, `${cwd}/art`)).toEqual([]);
  });

  test('a failed export does not set off the next with the folder that it makes and removes', async () => {
    const packing = withArt();
    const { cwd } = packing;
    writeFiles(cwd, { 'list.txt.mustache': 'text' });
    await pack({
      ...packing,
      output: 'art/new/sheet',
      format: 'template',
      template: 'list.txt.mustache',
      save: 'p.spritey',
    });
    rmSync(`${cwd}/art/new`, { recursive: true });
    writeFiles(cwd, { 'list.txt.mustache': '{{unknown}}' });
    // It reports well after the watch would have.
    const heard = vi.fn();
    const witness = new ProjectWatcher(heard, undefined, { ...DEFAULT_TIMING, quiet: 300 });
    onTestFinished(() => witness.close());
    await witness.set({ folders: [`${cwd}/art`], files: [] });

    const { reports, latest } = await watching({ cwd, project: 'p.spritey' });
    await latest({ ok: false });
    await vi.waitFor(() => expect(heard).toHaveBeenCalled(), 60_000);
    expect(reports).toHaveLength(1);
    writeFiles(cwd, { 'list.txt.mustache': 'mended' });
    await latest({ ok: true });
  });

  test('gives each export in memory, and later ones leave its bytes alone', async () => {
    const options = await withProject();
    const { cwd } = options;
    const outputs = filesIn(`${cwd}/out`);
    const { latest } = await watching({ ...options, write: false });
    const first = await latest({ atlases: [{ sprites: 3 }] });
    writeFiles(cwd, NEW_ART);
    const second = await latest({ atlases: [{ sprites: 4 }] });
    expect(second).toEqual(await exportProject({ ...options, write: false }));
    expect(byName(cwd, { files: first.files! }).get('out/sheet.png')).toEqual(outputs.get('sheet.png'));
    expect(filesIn(`${cwd}/out`)).toEqual(outputs);
  });

  test('its signal ends it, and abandons the export under way without a report', async () => {
    const options = await withProject();
    const before = filesIn(writeFiles(options.cwd, NEW_ART));
    const cancel = new AbortController();
    const onProgress = () => cancel.abort();
    const { watch, reports } = await watching({ ...options, signal: cancel.signal, onProgress });
    await watch.closed;
    expect(reports).toEqual([]);
    expect(filesIn(options.cwd)).toEqual(before);
  });

  test('a listener that throws ends it', async () => {
    const error = new Error('in the listener');
    const onReport = () => {
      throw error;
    };
    const { closed } = await watchProject({ ...(await withProject()), onReport });
    await expect(closed).rejects.toBe(error);
  });

  test('rejects without a listener, or a project that opens', async () => {
    const options = { cwd: tempFolder(), project: 'gone.spritey' };
    expect((await failureOf(watchProject(options as never))).message).toBe('`onReport` is required.');
    const { notices } = await failureOf(watching(options));
    expect(notices).toMatchObject([{ path: join(options.cwd, 'gone.spritey') }]);
  });
});
