import {
  appendFileSync,
  mkdirSync,
  renameSync,
  rmSync,
  symlinkSync,
  utimesSync,
  watch,
  writeFileSync,
} from 'node:fs';
import * as disk from 'node:fs/promises';
import { PNG } from 'pngjs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { folderOf } from '../../core/paths';
import { fromNativePath } from '../files/native-path';
import { scratchFolder } from '../files/testing/scratch';
import { shortPathOf } from '../testing/file-systems';
import { writeFiles } from '../testing/pictures';
import { DEFAULT_TIMING, ProjectWatcher } from './project-watcher';

vi.mock('node:fs', { spy: true });
vi.mock('node:fs/promises', { spy: true });

const IMAGE = PNG.sync.write(new PNG({ width: 2, height: 2 }));

/** These compare whole batches. Windows also reports a file's folders, and macOS what came just before the watch. */
const onLinux = test.runIf(process.platform === 'linux');

async function watching(root: string, { folders = [], files = [] }, timing = {}) {
  const batches: string[][] = [];
  const watcher = new ProjectWatcher(
    (paths) => batches.push(paths.map((path) => path.slice(root.length + 1))),
    (notice) => expect.fail(notice.message),
    {
      ...DEFAULT_TIMING,
      busyFile: 60_000,
      busyFolder: 60_000,
      halfWritten: 60_000,
      rootCheck: 50,
      ...timing,
    },
  );
  onTestFinished(() => watcher.close());
  const inRoot = (name: string) => `${root}/${name}`;
  await watcher.set({ folders: folders.map(inRoot), files: files.map(inRoot) });
  /** The batches since the last call, once one of them has named `name`. */
  async function until(name: string) {
    await vi.waitFor(() => expect(batches.flat()).toContain(name), { timeout: 20_000, interval: 10 });
    return batches.splice(0);
  }
  return { watcher, batches, until };
}

onLinux('reports changed, new and deleted files, and passes over hidden ones', async () => {
  const root = scratchFolder({ 'art/a.png': IMAGE, 'art/deep/b.png': IMAGE, 'art/.git/index': 'x' });
  const { until } = await watching(root, { folders: ['art'] });
  writeFiles(root, { 'art/.git/index': 'y', 'art/.DS_Store': 'y', 'beside.png': IMAGE });
  writeFiles(root, { 'art/a.png': IMAGE, 'art/deep/c.png': IMAGE });
  rmSync(`${root}/art/deep/b.png`);
  expect(await until('art/a.png')).toEqual([['art/a.png', 'art/deep/b.png', 'art/deep/c.png']]);
});

onLinux(
  'a single file is followed through saves by write-then-rename, and its neighbours are not',
  async () => {
    const root = scratchFolder({ 'a.spritey': '1' });
    const { until } = await watching(root, { files: ['a.spritey'] });
    for (const text of ['2', '3']) {
      writeFiles(root, { 'a.tmp': text, 'other.png': IMAGE });
      renameSync(`${root}/a.tmp`, `${root}/a.spritey`);
      expect(await until('a.spritey')).toEqual([['a.spritey']]);
    }
  },
);

onLinux('a half-written file is reported once it is whole, and holds up no other', async () => {
  const root = scratchFolder({ 'art/a.png': IMAGE });
  const { until } = await watching(root, { folders: ['art'] });
  writeFiles(root, { 'art/a.png': IMAGE.subarray(0, 40), 'art/empty.gif': '', 'art/b.png': IMAGE });
  expect(await until('art/b.png')).toEqual([['art/b.png']]);
  appendFileSync(`${root}/art/a.png`, IMAGE.subarray(40));
  expect(await until('art/a.png')).toEqual([['art/a.png']]);
});

onLinux('a file that stays half-written is reported in the end', async () => {
  const root = scratchFolder({ 'art/a.png': IMAGE });
  const { until } = await watching(root, { folders: ['art'] }, { halfWritten: 200 });
  writeFileSync(`${root}/art/a.png`, IMAGE.subarray(0, 40));
  expect(await until('art/a.png')).toEqual([['art/a.png']]);
});

onLinux('a checkout of hundreds of files is one batch, and its new folders are followed', async () => {
  const names = Array.from({ length: 400 }, (_, at) => `art/${at % 8}/${at}.png`);
  const root = scratchFolder(Object.fromEntries(names.map((name) => [name, IMAGE])));
  const { until } = await watching(root, { folders: ['art'] });
  for (const name of names) {
    rmSync(`${root}/${name}`);
    writeFileSync(`${root}/${name}`, IMAGE);
  }
  writeFiles(root, { 'art/new/deep/a.png': IMAGE });
  expect(await until('art/new')).toEqual([[...names, 'art/new'].sort()]);
  writeFiles(root, { 'art/new/deep/a.png': IMAGE });
  expect(await until('art/new/deep/a.png')).toEqual([['art/new/deep/a.png']]);
});

test('a file that is written without pause does not hold up the rest', async () => {
  const root = scratchFolder({ 'art/a.png': IMAGE });
  const { until } = await watching(root, { folders: ['art'] }, { busyFile: 200 });
  const writer = setInterval(() => appendFileSync(`${root}/art/log.txt`, 'x'), 10);
  onTestFinished(() => clearInterval(writer));
  writeFiles(root, { 'art/a.png': IMAGE });
  expect((await until('art/a.png'))[0]).toContain('art/a.png');
});

test.each(['art', 'art/sub'])('%s is followed after it is deleted and at once recreated', async (folder) => {
  const root = scratchFolder({ 'art/sub/a.png': IMAGE });
  const { until } = await watching(root, { folders: ['art'] });
  rmSync(`${root}/${folder}`, { recursive: true });
  mkdirSync(`${root}/art/sub`, { recursive: true });
  // Windows may keep a deleted folder until its watch ends, and then only what was in it has changed.
  await until(process.platform === 'win32' ? 'art/sub' : folder);
  writeFiles(root, { 'art/sub/b.png': IMAGE });
  expect((await until('art/sub/b.png')).flat()).toContain('art/sub/b.png');
});

test('a folder is followed when it appears, and when its parent is swapped', async () => {
  const root = scratchFolder({ 'next/art/a.png': IMAGE });
  const { until } = await watching(root, { folders: ['game/art'] });
  writeFiles(root, { 'game/art/a.png': IMAGE });
  await until('game/art');
  renameSync(`${root}/game`, `${root}/old`);
  renameSync(`${root}/next`, `${root}/game`);
  await until('game/art');
  writeFiles(root, { 'old/art/gone.png': IMAGE, 'game/art/b.png': IMAGE });
  expect((await until('game/art/b.png')).flat()).not.toContain('game/art/gone.png');
});

test.each(['art', 'art/out'])('the hidden folder of an export in %s is no change', async (output) => {
  const root = scratchFolder({ 'art/out/sheet.png': IMAGE });
  const { until } = await watching(root, { folders: ['art'] }, { rootCheck: 1 });
  writeFiles(root, { 'art/before.png': IMAGE });
  await until('art/before.png');

  const staging = `${root}/${output}/.spritey-tmp-1-a`;
  writeFiles(staging, { 'sheet.png': IMAGE });
  utimesSync(staging, 1, 1);
  rmSync(staging, { recursive: true });
  // Windows also reports that the folder's own time has changed, which Wine leaves out.
  if (process.platform === 'win32') utimesSync(`${root}/${output}`, 1, 1);
  writeFiles(root, { 'art/after.png': IMAGE });
  expect((await until('art/after.png')).flat().filter((name) => name !== 'art/before.png')).toEqual([
    'art/after.png',
  ]);
});

test.runIf(process.platform === 'win32')('a short path is watched by its long form', async ({ skip }) => {
  const root = scratchFolder({ 'art/a.png': IMAGE });
  const short = folderOf(shortPathOf(`${root}/art`));
  skip(short === root, 'this drive has no short names');
  const { until } = await watching(short, { folders: ['art'] });
  expect(fromNativePath(String(vi.mocked(watch).mock.lastCall![0]))).toBe(`${root}/art`);
  writeFiles(root, { 'art/b.png': IMAGE });
  await until('art/b.png');
});

test('close ends the walk through a large tree', async () => {
  const root = scratchFolder(Object.fromEntries(Array.from({ length: 50 }, (_, at) => [`${at}/a.png`, ''])));
  const watcher = new ProjectWatcher(() => {});
  const listings = vi.mocked(disk.readdir).mockClear();
  listings.mockImplementationOnce((...args) => {
    watcher.close();
    return disk.readdir(...args);
  });
  await watcher.set({ folders: [root], files: [] });
  expect(new Set(listings.mock.calls.map(([folder]) => folder))).toEqual(new Set([root]));
});

onLinux('links are followed, but not round a loop', async () => {
  const root = scratchFolder({ 'art/a.png': IMAGE, 'common/b.png': IMAGE, 'single/c.png': IMAGE });
  symlinkSync('../common', `${root}/art/linked`);
  symlinkSync('../single/c.png', `${root}/art/c.png`);
  symlinkSync('.', `${root}/art/loop`);
  const { until } = await watching(root, { folders: ['art'] });
  writeFiles(root, { 'art/a.png': IMAGE, 'common/b.png': IMAGE, 'single/c.png': IMAGE });
  expect(await until('art/a.png')).toEqual([['art/a.png', 'art/c.png', 'art/linked/b.png']]);
});

onLinux('a ladder of paired links comes to an end', async () => {
  const root = scratchFolder({ '30/a.png': IMAGE });
  for (let rung = 0; rung < 30; rung++) {
    mkdirSync(`${root}/${rung}`);
    for (const side of ['l', 'r']) symlinkSync(`../${rung + 1}`, `${root}/${rung}/${side}`);
  }
  const { until } = await watching(root, { folders: ['0'] });
  writeFiles(root, { '30/a.png': IMAGE });
  expect((await until(`0/${'l/'.repeat(30)}a.png`)).flat()).toHaveLength(8);
});

onLinux('set replaces what is followed, and close ends it', async () => {
  const root = scratchFolder({ 'one/a.png': IMAGE, 'two/a.png': IMAGE });
  const first = await watching(root, { folders: ['one'] });
  await first.watcher.set({ folders: [`${root}/two`], files: [] });
  writeFiles(root, { 'one/a.png': IMAGE, 'two/a.png': IMAGE });
  expect(await first.until('two/a.png')).toEqual([['two/a.png']]);

  const witness = await watching(root, { folders: ['two'] }, { quiet: 200 });
  first.watcher.close();
  writeFiles(root, { 'two/a.png': IMAGE });
  await witness.until('two/a.png');
  expect(first.batches).toEqual([]);
});
