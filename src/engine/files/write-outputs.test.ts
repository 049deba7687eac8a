import { existsSync, linkSync, mkdirSync, readdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { canMakeLinks } from '../testing/file-systems';
import { writeFiles } from '../testing/pictures';
import { formatManifest, hashOf, OwnOutputs } from './manifest';
import { readTree, scratchFolder, setOfFiles, writeAll, writeSet } from './testing/scratch';
import { writeOutputs } from './write-outputs';

const withLinks = test.runIf(canMakeLinks());
const MANIFEST = '.sheet.spritey-manifest';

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
  await writeAll(setOfFiles(folder, { 'other.png': 'o' }, 'other'));
  await writeSet(folder, { 'sheet-0.png': '0', 'sheet-1.png': '1', 'deep/er/sheet-2.png': '2' });
  const report = await writeSet(folder, { 'sheet-0.png': 'new' });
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

test('a stale file stays if it has become a source, or was changed and so is the user’s', async () => {
  const folder = scratchFolder();
  await writeSet(folder, { 'a.png': 'a', 'b.png': 'b', 'c.png': 'c' });
  writeFiles(folder, { 'a.png': 'retouched' });
  const report = await writeSet(folder, { 'c.png': 'c' }, { sources: [`${folder}/b.png`] });
  expect(report).toMatchObject({ removed: [], kept: [`${folder}/a.png`, `${folder}/b.png`] });
  expect(readTree(folder)).toMatchObject({ 'a.png': 'retouched', 'b.png': 'b' });
  expect(['a.png', 'b.png'].map((name) => isOwn(folder, name))).toEqual([false, true]);
});

test('a file that passes from one target to another is not removed as stale', async () => {
  const folder = scratchFolder();
  await writeSet(folder, { 'sheet.png': 's', 'hero.tres': 'h' });
  const files = [
    ...setOfFiles(folder, { 'sheet.png': 's' }),
    ...setOfFiles(folder, { 'hero.tres': 'h' }, 'other'),
  ];
  expect((await writeAll(files)).removed).toEqual([]);
  expect(readTree(folder)['hero.tres']).toBe('h');
});

test('unchanged files are untouched, and so is the manifest when nothing changed', async () => {
  const folder = scratchFolder();
  const stamp = (name: string) => statSync(`${folder}/${name}`, { bigint: true }).ctimeNs;
  await writeSet(folder, { 'sheet.png': 'same', 'sheet.json': 'one' });
  const page = stamp('sheet.png');
  expect(await writeSet(folder, { 'sheet.png': 'same', 'sheet.json': 'two' })).toMatchObject({
    written: [`${folder}/sheet.json`],
    unchanged: [`${folder}/sheet.png`],
  });
  const whole = stamp(MANIFEST);
  await writeSet(folder, { 'sheet.png': 'same', 'sheet.json': 'two' });
  expect([stamp('sheet.png'), stamp(MANIFEST)]).toEqual([page, whole]);
});

test('a check lists what is stale and writes nothing', async () => {
  const folder = scratchFolder();
  await writeSet(folder, { 'a.png': 'a', 'b.png': 'b', 'c.png': 'c' });
  const before = readTree(folder);
  expect(await writeSet(folder, { 'a.png': 'a', 'b.png': 'B', 'd.png': 'd' }, { check: true })).toEqual({
    unchanged: [`${folder}/a.png`],
    written: [`${folder}/b.png`, `${folder}/d.png`],
    removed: [`${folder}/c.png`],
    kept: [],
    replaced: [],
  });
  await writeSet(`${folder}/new`, { 'a.png': 'a' }, { check: true });
  expect(readTree(folder)).toEqual(before);
  expect(existsSync(`${folder}/new`)).toBe(false);
});

test('a failure or a cancel part of the way leaves every folder as it was', async () => {
  const folder = scratchFolder();
  await writeSet(folder, { 'sheet.png': 'old' });
  const before = readTree(folder);
  async function* files(then: () => void) {
    yield* setOfFiles(folder, { 'sheet.png': 'new' });
    yield* setOfFiles(`${folder}/new/folder`, { 'sheet.png': 'new' });
    then();
  }
  const options = {
    sources: [],
    outputs: [folder, `${folder}/new/folder`].map((it) => ({ folder: it, name: 'sheet' })),
  };
  const fail = () => {
    throw new Error('verification failed');
  };
  await expect(writeOutputs(files(fail), options)).rejects.toThrow('verification failed');
  const cancel = new AbortController();
  const cancelled = files(() => cancel.abort(new Error('cancelled')));
  await expect(writeOutputs(cancelled, { ...options, signal: cancel.signal })).rejects.toThrow('cancelled');
  expect(readTree(folder)).toEqual(before);
  expect(readdirSync(folder).sort()).toEqual([MANIFEST, 'sheet.png']);
});

withLinks('a source is never overwritten, by whichever path it is reached', async () => {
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
    const attempt = writeSet(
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
    await expect(writeSet(`${folder}/out`, { [name]: 'x' })).rejects.toThrow('not a file name inside');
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
  await expect(writeSet(folder, { 'door/new/a.tres': 'x' })).rejects.toThrow(`a link leads out of ${folder}`);
  await expect(writeSet(folder, { 'dangling/a.tres': 'x' })).rejects.toThrow('Cannot write');
  await expect(writeSet(folder, { 'sheet.json': 'data' })).rejects.toThrow("not Spritey's");
  await writeSet(folder, { 'sheet.json': 'data' }, { force: true });
  expect(readTree(`${root}/elsewhere`)).toEqual({ 'mine.txt': 'mine' });
  expect(readTree(folder)['sheet.json']).toBe('data');
});

withLinks('a tampered manifest removes nothing outside the folder', async () => {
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
  expect((await writeSet(folder, { 'sheet.png': 'x' })).removed).toEqual([]);
  expect(readTree(root)).toMatchObject({ 'elsewhere/mine.txt': 'mine', 'out/sub/keep.txt': 'keep' });
});

test('a manifest with conflict markers and CRLF still lists its files', async () => {
  const folder = scratchFolder();
  await writeSet(folder, { 'a.png': 'a', 'b.png': 'b' });
  const [, a, b] = readTree(folder)[MANIFEST].split('\n');
  writeFiles(folder, { [MANIFEST]: ['<<<<<<< HEAD', a, '=======', b, '>>>>>>> theirs'].join('\r\n') });
  await writeSet(folder, { 'c.png': 'c' });
  expect(namesIn(folder)).toEqual([MANIFEST, 'c.png']);
});

test('two outputs with one path are refused, also when only their case differs', async () => {
  const folder = scratchFolder();
  const twice = [...setOfFiles(folder, { 'a.png': '1' }), ...setOfFiles(folder, { 'a.png': '2' }, 'other')];
  await expect(writeAll(twice)).rejects.toThrow('two outputs have this path');
  await expect(writeSet(folder, { 'a.png': '1', 'A.png': '2' })).rejects.toThrow(
    `replace the output ${folder}/a.png`,
  );
  expect(readdirSync(folder)).toEqual([]);
});

test('a folder where a file should go, or a file where a folder should, is named', async () => {
  const folder = scratchFolder({ 'sheet.png/mine.txt': 'mine', plain: 'mine' });
  await expect(writeSet(folder, { 'sheet.png': 'x' })).rejects.toThrow(
    `${folder}/sheet.png: it is a folder.`,
  );
  await expect(writeSet(`${folder}/plain`, { 'a.png': 'x' })).rejects.toThrow(
    `Cannot write ${folder}/plain/a.png`,
  );
  expect(namesIn(folder)).toEqual(['plain', 'sheet.png/mine.txt']);
});

test('files without a base get no manifest', async () => {
  const folder = scratchFolder();
  await writeAll([{ folder, name: 'hero/a.png', data: new Uint8Array([65]) }]);
  expect(readTree(folder)).toEqual({ 'hero/a.png': 'A' });
});

test('text that was checked out with CRLF is up to date, and is still removed when it is stale', async () => {
  const folder = scratchFolder();
  const set = { 'a.json': '{\n}\n', 'b.json': '[\n]\n' };
  await writeSet(folder, set);
  for (const [name, text] of Object.entries(readTree(folder)))
    writeFiles(folder, { [name]: text.replaceAll('\n', '\r\n') });
  const checkedOut = readTree(folder);
  expect((await writeSet(folder, set)).written).toEqual([]);
  expect(readTree(folder)).toEqual(checkedOut);
  expect((await writeSet(folder, { 'a.json': set['a.json'] })).removed).toEqual([`${folder}/b.json`]);
});

test('a stale merged file is removed only if it holds nothing that others added', async () => {
  const folder = scratchFolder();
  const [plain, added] = setOfFiles(folder, { 'a.tres': 'own', 'b.tres': 'own, theirs' });
  await writeAll([plain, added].map((file) => ({ ...file, merged: true, unmerged: 'own' })));
  expect(await writeSet(folder, { 'c.tres': 'c' })).toMatchObject({
    removed: [`${folder}/a.tres`],
    kept: [`${folder}/b.tres`],
  });
});
