import { existsSync, linkSync, mkdirSync, readdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { writeFiles } from '../testing/pictures';
import { formatManifest, hashOf, OwnOutputs } from './manifest';
import { readTree, scratchFolder } from './testing/scratch';
import { writeOutputs } from './write-outputs';

const MANIFEST = '.sheet.spritey-manifest';

function outputs(folder: string, set: Record<string, string>, base = 'sheet') {
  return Object.entries(set).map(([name, data]) => ({ folder, base, name, data }));
}

function run(folder: string, set: Record<string, string>, options = {}) {
  return writeOutputs(outputs(folder, set), { sources: [], ...options });
}

function namesIn(folder: string) {
  return Object.keys(readTree(folder)).sort();
}

function isOwn(folder: string, name: string) {
  const own = new OwnOutputs();
  own.learn(folder, readdirSync(folder));
  return own.has(`${folder}/${name}`);
}

test('three pages and then one: the stale pages go, and nothing else', async () => {
  const folder = scratchFolder({ 'sheet-3.png': 'mine' });
  await writeOutputs(outputs(folder, { 'other.png': 'o' }, 'other'), { sources: [] });
  await run(folder, { 'sheet-0.png': '0', 'sheet-1.png': '1', 'deep/er/sheet-2.png': '2' });
  const report = await run(folder, { 'sheet-0.png': 'new' });
  expect(report.removed).toEqual([`${folder}/sheet-1.png`, `${folder}/deep/er/sheet-2.png`]);
  expect(readdirSync(folder).sort()).toEqual([
    '.other.spritey-manifest',
    MANIFEST,
    'other.png',
    'sheet-0.png',
    'sheet-3.png',
  ]);
  expect(
    ['sheet-0.png', 'sheet-1.png', 'sheet-3.png', 'other.png'].map((name) => isOwn(folder, name)),
  ).toEqual([true, false, false, true]);
});

test('a stale file stays, and stays unimported, if it was changed or has become a source', async () => {
  const folder = scratchFolder();
  await run(folder, { 'a.png': 'a', 'b.png': 'b', 'c.png': 'c' });
  writeFiles(folder, { 'a.png': 'retouched' });
  const report = await run(folder, { 'c.png': 'c' }, { sources: [`${folder}/b.png`] });
  expect(report).toMatchObject({ removed: [], kept: [`${folder}/a.png`, `${folder}/b.png`] });
  expect(readTree(folder)).toMatchObject({ 'a.png': 'retouched', 'b.png': 'b' });
  expect(isOwn(folder, 'a.png')).toBe(true);
});

test('a file that passes from one target to another is not removed as stale', async () => {
  const folder = scratchFolder();
  await run(folder, { 'sheet.png': 's', 'hero.tres': 'h' });
  const files = [...outputs(folder, { 'sheet.png': 's' }), ...outputs(folder, { 'hero.tres': 'h' }, 'other')];
  expect((await writeOutputs(files, { sources: [] })).removed).toEqual([]);
  expect(readTree(folder)['hero.tres']).toBe('h');
});

test('unchanged files are untouched, and so is the folder when nothing changed', async () => {
  const folder = scratchFolder();
  const stamp = (name: string) => statSync(`${folder}/${name}`, { bigint: true }).ctimeNs;
  await run(folder, { 'sheet.png': 'same', 'sheet.json': 'one' });
  const page = stamp('sheet.png');
  expect(await run(folder, { 'sheet.png': 'same', 'sheet.json': 'two' })).toMatchObject({
    written: [`${folder}/sheet.json`],
    unchanged: [`${folder}/sheet.png`],
  });
  const whole = stamp('.');
  await run(folder, { 'sheet.png': 'same', 'sheet.json': 'two' });
  expect([stamp('sheet.png'), stamp('.')]).toEqual([page, whole]);
});

test('a check lists what is stale and writes nothing', async () => {
  const folder = scratchFolder();
  await run(folder, { 'a.png': 'a', 'b.png': 'b', 'c.png': 'c' });
  const before = readTree(folder);
  expect(await run(folder, { 'a.png': 'a', 'b.png': 'B', 'd.png': 'd' }, { check: true })).toEqual({
    unchanged: [`${folder}/a.png`],
    written: [`${folder}/b.png`, `${folder}/d.png`],
    removed: [`${folder}/c.png`],
    kept: [],
  });
  await run(`${folder}/new`, { 'a.png': 'a' }, { check: true });
  expect(readTree(folder)).toEqual(before);
  expect(existsSync(`${folder}/new`)).toBe(false);
});

test('a failure or a cancel part of the way leaves every folder as it was', async () => {
  const folder = scratchFolder();
  await run(folder, { 'sheet.png': 'old' });
  const before = readTree(folder);
  async function* files(then: () => void) {
    yield* outputs(folder, { 'sheet.png': 'new' });
    yield* outputs(`${folder}/new/folder`, { 'sheet.png': 'new' });
    then();
  }
  const fail = () => {
    throw new Error('verification failed');
  };
  await expect(writeOutputs(files(fail), { sources: [] })).rejects.toThrow('verification failed');
  const cancel = new AbortController();
  const cancelled = files(() => cancel.abort(new Error('cancelled')));
  await expect(writeOutputs(cancelled, { sources: [], signal: cancel.signal })).rejects.toThrow('cancelled');
  expect(readTree(folder)).toEqual(before);
  expect(readdirSync(folder).sort()).toEqual([MANIFEST, 'sheet.png']);
});

test('a source is never overwritten, by whichever path it is reached', async () => {
  const folder = scratchFolder({ 'art/hero.png': 'art' });
  symlinkSync(`${folder}/art`, `${folder}/alias`, 'junction');
  linkSync(`${folder}/art/hero.png`, `${folder}/hard.png`);
  const before = readTree(folder);
  for (const [source, out, name] of [
    ['art/hero.png', 'art', 'hero.png'],
    ['art/hero.png', 'alias', 'hero.png'],
    ['alias/hero.png', 'art', 'hero.png'],
    ['hard.png', 'art', 'hero.png'],
    ['art/missing.png', 'art', 'missing.png'],
  ]) {
    const attempt = run(
      `${folder}/${out}`,
      { 'a.json': '', [name]: 'art' },
      { sources: [`${folder}/${source}`] },
    );
    await expect(attempt).rejects.toMatchObject({ notices: [{ code: 'output-is-source' }] });
  }
  expect(readTree(folder)).toEqual(before);
});

test.each(['../x', '/etc/x', 'a/../../x', '..\\x', 'a//b', '', 'a\0b'])(
  'the name %j is refused',
  async (name) => {
    const folder = scratchFolder();
    await expect(run(`${folder}/out`, { [name]: 'x' })).rejects.toThrow('not a file name inside');
    expect(readdirSync(folder)).toEqual([]);
  },
);

test.skipIf(process.platform === 'win32')('links in the folder lead no write outside it', async () => {
  const root = scratchFolder({ 'elsewhere/mine.txt': 'mine' });
  const folder = `${root}/out`;
  mkdirSync(folder);
  symlinkSync('../elsewhere', `${folder}/door`);
  symlinkSync('../elsewhere/new', `${folder}/dangling`);
  symlinkSync('../elsewhere/mine.txt', `${folder}/sheet.json`);
  symlinkSync('../elsewhere/mine.txt', `${folder}/${MANIFEST}`);
  await expect(run(folder, { 'door/new/a.tres': 'x' })).rejects.toThrow(`a link leads out of ${folder}`);
  await expect(run(folder, { 'dangling/a.tres': 'x' })).rejects.toThrow('Cannot write');
  await run(folder, { 'sheet.json': 'data' });
  expect(readTree(`${root}/elsewhere`)).toEqual({ 'mine.txt': 'mine' });
  expect(readTree(folder)['sheet.json']).toBe('data');
});

test('a tampered manifest removes nothing outside the folder', async () => {
  const root = scratchFolder({ 'elsewhere/mine.txt': 'mine', 'out/sub/keep.txt': 'keep' });
  const folder = `${root}/out`;
  symlinkSync(`${root}/elsewhere`, `${folder}/door`, 'junction');
  const names = [
    '../elsewhere/mine.txt',
    `${root}/elsewhere/mine.txt`,
    'door/mine.txt',
    'door',
    'sub',
    'sub/keep.txt',
  ];
  const hash = hashOf(Buffer.from('mine'));
  writeFileSync(`${folder}/${MANIFEST}`, formatManifest(names.map((name) => ({ name, hash }))));
  expect((await run(folder, { 'sheet.png': 'x' })).removed).toEqual([]);
  expect(readTree(root)).toMatchObject({ 'elsewhere/mine.txt': 'mine', 'out/sub/keep.txt': 'keep' });
});

test('a manifest with conflict markers and CRLF still lists its files', async () => {
  const folder = scratchFolder();
  await run(folder, { 'a.png': 'a', 'b.png': 'b' });
  const [, a, b] = readTree(folder)[MANIFEST].split('\n');
  writeFiles(folder, { [MANIFEST]: ['<<<<<<< HEAD', a, '=======', b, '>>>>>>> theirs'].join('\r\n') });
  await run(folder, { 'c.png': 'c' });
  expect(namesIn(folder)).toEqual([MANIFEST, 'c.png']);
});

test('two outputs with one path are refused, also when only their case differs', async () => {
  const folder = scratchFolder();
  const twice = [...outputs(folder, { 'a.png': '1' }), ...outputs(folder, { 'a.png': '2' }, 'other')];
  await expect(writeOutputs(twice, { sources: [] })).rejects.toThrow('two outputs have this path');
  await expect(run(folder, { 'a.png': '1', 'A.png': '2' })).rejects.toThrow(
    `replace the output ${folder}/a.png`,
  );
  expect(readdirSync(folder)).toEqual([]);
});

test('a folder where a file should go, or a file where a folder should, is named', async () => {
  const folder = scratchFolder({ 'sheet.png/mine.txt': 'mine', plain: 'mine' });
  await expect(run(folder, { 'sheet.png': 'x' })).rejects.toThrow(`${folder}/sheet.png: it is a folder.`);
  await expect(run(`${folder}/plain`, { 'a.png': 'x' })).rejects.toThrow(
    `Cannot write ${folder}/plain/a.png`,
  );
  expect(namesIn(folder)).toEqual(['plain', 'sheet.png/mine.txt']);
});

test('files without a base get no manifest', async () => {
  const folder = scratchFolder();
  await writeOutputs([{ folder, name: 'hero/a.png', data: new Uint8Array([65]) }], { sources: [] });
  expect(readTree(folder)).toEqual({ 'hero/a.png': 'A' });
});
