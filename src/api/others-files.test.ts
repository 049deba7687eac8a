// What happens to the files that stand where an export writes.
import { readFileSync, rmSync } from 'node:fs';
import { PNG } from 'pngjs';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { FORMATS } from '../core/formats/registry';
import { filesIn } from '../engine/testing/folders';
import { pattern, readPng, writeFiles } from '../engine/testing/pictures';
import { exportProject, pack, unpack } from './index';
import { codesOf, failureOf, pathsIn, withArt, withProject } from './testing/calls';

const SITE_CSS = 'body { color: red }\n.logo { background: url(logo.png); background-position: 0 -8px }';
const REACT = "import { Svg } from './svg';\nexport const Icons = () => <Svg />;\n";

describe('a file that is neither an image nor an atlas’s data', () => {
  test.each([
    ['pixi', 'package', { 'package.json': '{ "name": "game", "scripts": {} }' }],
    ['phaser', 'video', { 'video.json': '{ "frames": [1, 2, 3] }' }],
    ['css', 'site/index', { 'site/index.css': SITE_CSS, 'site/index.html': '<!doctype html><h1>Home</h1>' }],
    ['tiled', 'src/icons', { 'src/icons.tsx': REACT }],
    ['starling', 'pom', { 'pom.xml': '<project></project>' }],
    ['cocos', 'Info', { 'Info.plist': '<plist version="1.0"><dict></dict></plist>' }],
    ['libgdx', 'notes', { 'notes.png': 'no image', 'notes.atlas': 'Maps of the world' }],
    ['godot4', 'res', { 'res.sprites/ui/button.tres': '[gd_resource type="StyleBoxFlat" format=3]\n' }],
  ] as const)('is kept from a %s export to %s, unless it is forced', async (format, output, theirs) => {
    const options = { ...withArt(), format, output };
    const paths = pathsIn(writeFiles(options.cwd, theirs), ...Object.keys(theirs));
    const before = filesIn(options.cwd);
    const { notices } = await failureOf(pack(options));
    expect(notices).toMatchObject(paths.map((path) => ({ code: 'foreign-file', path })));
    expect(notices[0].message).toMatch(/With .*force.* it is replaced/);
    expect(filesIn(options.cwd)).toEqual(before);

    const forced = await pack({ ...options, force: true });
    expect(forced.notices.filter(({ code }) => code === 'file-replaced').map(({ path }) => path)).toEqual(
      paths,
    );
    expect((await pack(options)).written).toEqual([]);
  });

  test('is kept from a project that exports outside its folder', async () => {
    const options = withArt();
    const { cwd } = options;
    await pack({ ...options, output: 'home/settings', save: 'downloads/game/game.spritey' });
    rmSync(`${cwd}/home`, { recursive: true });
    writeFiles(cwd, { 'home/settings.json': '{ "theme": "dark" }' });
    const exporting = { cwd, project: 'downloads/game/game.spritey' };
    expect(codesOf(await failureOf(exportProject(exporting)))).toEqual(['error foreign-file']);
    expect([...filesIn(`${cwd}/home`).keys()]).toEqual(['settings.json']);
    expect((await exportProject({ ...exporting, write: false })).ok).toBe(true);
    expect((await exportProject({ ...exporting, force: true })).written).toHaveLength(2);
  });
});

test.each(FORMATS.filter(({ id }) => id !== 'template'))(
  'an export as $id that no manifest lists is replaced with a note',
  async ({ id }) => {
    const options = { ...withArt(), format: id, animations: true };
    await pack(options);
    rmSync(`${options.cwd}/out/.sheet.spritey-manifest`);
    const { written, notices } = await pack({ ...options, padding: 5, border: 3 });
    expect(written.length).toBeGreaterThan(1);
    const noted = notices.filter(({ code }) => code === 'file-replaced');
    expect(noted).toMatchObject(written.map((path) => ({ severity: 'info', path })));
  },
);

test('an output that was edited or damaged is replaced with a note', async () => {
  const options = withArt();
  await pack(options);
  writeFiles(`${options.cwd}/out`, { 'sheet.json': '<<<<<<< HEAD' });
  expect((await pack(options)).notices).toMatchObject([
    { code: 'file-replaced', message: expect.stringContaining('sheet.json had been changed') },
  ]);
});

test('unpacking over images that were edited says how many differed', async () => {
  const { cwd } = await withProject();
  const options = { cwd, input: 'out/sheet.json', output: 'cut' };
  await unpack(options);
  const resaved = readPng(`${cwd}/cut/ui/button.png`);
  writeFiles(`${cwd}/cut`, {
    'hero/walk_1.png': pattern(3, 3),
    'hero/walk_2.png': pattern(7, 5, 9),
    'ui/button.png': resaved,
  });
  expect((await unpack(options)).notices).toMatchObject([
    { severity: 'info', message: 'Replaced 2 files that differed: "hero/walk_1.png", "hero/walk_2.png".' },
  ]);
  writeFiles(`${cwd}/cut`, { 'ui/button.png': 'my notes' });
  expect(codesOf(await failureOf(unpack(options)))).toEqual(['error foreign-file']);
});

test('a user’s image at a path that an old manifest lists is a source', async () => {
  const options = withArt();
  await pack({ ...options, output: 'art/ui/icons' });
  expect((await pack(options)).atlases).toMatchObject([{ sprites: 3 }]);
  writeFiles(options.cwd, { 'art/ui/icons.png': pattern(4, 4, 7) });
  expect((await pack(options)).atlases).toMatchObject([{ sprites: 4 }]);
  expect(codesOf(await failureOf(pack({ ...options, output: 'art/ui/icons' })))).toEqual([
    'error output-is-source',
  ]);
});

describe('outputs that are equal in other bytes', () => {
  const otherZlib = (bytes: Buffer) => PNG.sync.write(PNG.sync.read(bytes), { deflateLevel: 1 });
  const otherWebp = (bytes: Buffer) =>
    sharp(bytes).webp({ lossless: true, exact: true, effort: 0 }).toBuffer();

  test.each([
    ['png', otherZlib],
    ['webp', otherWebp],
  ] as const)(
    'are up to date as %s, stay as they are, and are still Spritey’s',
    async (image, encodeAnew) => {
      const options = await withProject({ image });
      const out = `${options.cwd}/out`;
      const page = readFileSync(`${out}/sheet.${image}`);
      const other = await encodeAnew(page);
      expect(other).not.toEqual(page);
      const crlf = readFileSync(`${out}/sheet.json`, 'utf8').replaceAll('\n', '\r\n');
      writeFiles(out, { [`sheet.${image}`]: other, 'sheet.json': crlf });
      expect((await exportProject({ ...options, check: true })).unchanged).toHaveLength(2);
      expect((await exportProject(options)).written).toEqual([]);
      expect(readFileSync(`${out}/sheet.${image}`)).toEqual(other);
      const later = await pack({ cwd: options.cwd, inputs: ['art'], output: 'out/sheet', scale: [2] });
      expect(later.removed).toHaveLength(2);
    },
  );

  test('are not up to date with one pixel changed, or as a palette image', async () => {
    const options = await withProject();
    const { cwd } = options;
    const page = readPng(`${cwd}/out/sheet.png`);
    page.data[0] ^= 1;
    writeFiles(cwd, { 'out/sheet.png': page });
    expect((await exportProject(options)).written).toEqual(pathsIn(cwd, 'out/sheet.png'));
    const indexed = await pack({ cwd, inputs: ['art'], output: 'out/sheet', image: 'png8' });
    expect(readPng(`${cwd}/out/sheet.png`).data[0]).toBe(page.data[0] ^ 1);
    expect(indexed.written).toEqual(pathsIn(cwd, 'out/sheet.png'));
  });
});
