import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { faultsOfExport, readFrames } from '../engine/testing/exported-sheet';
import { filesIn, tempFolder } from '../engine/testing/folders';
import { differenceOf, pattern, picture, pngBytes, RED, writeFiles } from '../engine/testing/pictures';
import { framesIn, manySprites, PACK, spriteIn, withArt } from './testing/art';
import { useCommand } from './testing/command';

const spritey = useCommand();
const onPosix = test.skipIf(process.platform === 'win32');
const redJpeg = () =>
  sharp(pngBytes(picture(8, 8, RED)))
    .jpeg()
    .toBuffer();

describe('sources are sacred', () => {
  test('an export into its own folder touches no source and is not packed by the next run', () => {
    const folder = withArt({ 'status0.png': pattern(4, 4, 1), 'status1.png': pattern(4, 4, 2) });
    const before = filesIn(`${folder}/art`);
    spritey.ok(folder, 'pack art -o art/status');
    const first = filesIn(`${folder}/art`);
    for (const [name, bytes] of before) expect(first.get(name)).toEqual(bytes);

    expect(spritey.ok(folder, 'pack art -o art/status').written).toEqual([]);
    const asByGlob = 'pack art/status.png art/status0.png art/status1.png -o art/status';
    expect(spritey.ok(folder, asByGlob).written).toEqual([]);
    expect(filesIn(`${folder}/art`)).toEqual(first);
  });

  test('an output that is a source is refused before any write, also if a pattern leaves it out', () => {
    const folder = withArt({ 'a.png': pattern(4, 4), 'b.png': pattern(5, 4) });
    const before = filesIn(folder);
    for (const more of ['', '--exclude a.png']) {
      expect(spritey.fails(1, folder, 'pack art -o art/a --save p.spritey', more)).toMatch(
        /art\/a\.png: it is one of the sources/,
      );
    }
    expect(filesIn(folder)).toEqual(before);
  });

  test('going from three pages to one removes the stale pages and nothing else', () => {
    const folder = withArt({
      'a.png': pattern(30, 30, 1),
      'b.png': pattern(30, 30, 2),
      'c.png': pattern(30, 30, 3),
    });
    const { atlases } = spritey.ok(folder, PACK, '--max-size 32');
    expect(atlases[0].pages.map(({ path }) => path)).toEqual(
      [0, 1, 2].map((page) => `${folder}/out/sheet-${page}.png`),
    );
    expect(faultsOfExport(`${folder}/out/sheet-0.json`, `${folder}/art`)).toEqual([]);

    writeFiles(`${folder}/out`, { 'sheet-3.png': pattern(2, 2), 'notes.txt': 'mine' });
    expect(spritey.ok(folder, PACK).removed).toHaveLength(6);
    const visible = [...filesIn(`${folder}/out`).keys()].filter((name) => !name.startsWith('.'));
    expect(visible).toEqual(['notes.txt', 'sheet-3.png', 'sheet.json', 'sheet.png']);
  });
});

describe('names', () => {
  test('files that share a name are all kept', async () => {
    const folder = withArt({
      'a.png': pattern(3, 3, 1),
      'sub/a.png': pattern(4, 4, 2),
      'a.jpg': await redJpeg(),
    });
    spritey.ok(folder, PACK);
    expect([...framesIn(folder).values()].map((it) => it.sourceSize.w).sort()).toEqual([3, 4, 8]);
  });

  test('a name template that gives two sprites one name stops the export and names both', () => {
    const folder = withArt({ 'one/a.png': pattern(3, 3), 'two/a.png': pattern(4, 4) });
    expect(spritey.fails(1, folder, PACK, '--name {subclass}')).toMatch(/one\/a .* two\/a /);
    spritey.ok(folder, PACK, '--name {path}{ext}');
    expect([...framesIn(folder).keys()]).toEqual(['one/a.png', 'two/a.png']);
  });

  onPosix('awkward names read back unchanged, in NFC', () => {
    const names = ['猫', 'e\u0301', 'my #1/50% off', 'q"uote', 'back\\slash', '<a&b>', 'co:lon', '__proto__'];
    const folder = withArt(
      Object.fromEntries(names.map((name, index) => [`${name}.png`, pattern(3, 3, index)])),
    );
    spritey.ok(folder, PACK);
    names.forEach((name, index) => {
      const frame = (name.includes('/') ? name : `art/${name}`).normalize('NFC');
      expect(differenceOf(spriteIn(folder, frame), pattern(3, 3, index)), name).toBeUndefined();
    });
  });

  test.skipIf(process.platform !== 'linux')('a composed and a decomposed é are both kept', () => {
    const folder = withArt({ '\u00e9.png': pattern(3, 3), 'e\u0301.png': pattern(4, 4) });
    spritey.ok(folder, PACK);
    expect(framesIn(folder).size).toBe(2);
  });

  onPosix('control characters in a name never reach the terminal', () => {
    const folder = withArt({ 'a.png': pattern(2, 2), 'x\x1b[2J\x9b\n\u202e.png': '' });
    const { stdout, stderr } = spritey.run(folder, PACK, '--json');
    expect(stderr).toContain('x\\u001b[2J\\u009b\\u000a\\u202e.png: the file is empty.');
    expect(stdout.trimEnd()).toMatch(/^[ -~]+$/);
    expect(JSON.parse(stdout).notices[0].path).toBe(`${folder}/art/x\x1b[2J\x9b\n\u202e.png`);
  });

  test('numbered names come in natural order, and are an animation only when asked', () => {
    const folder = withArt({
      's (10).png': pattern(2, 2, 1),
      's (2).png': pattern(2, 2, 2),
      's (1).png': pattern(2, 2, 3),
    });
    const data = () => JSON.parse(readFileSync(`${folder}/out/sheet.json`, 'utf8'));
    const order = ['art/s (1)', 'art/s (2)', 'art/s (10)'];
    spritey.ok(folder, PACK);
    expect(Object.keys(data().frames)).toEqual(order);
    expect(data().animations ?? {}).toEqual({});
    spritey.ok(folder, PACK, '--animations');
    expect(data().animations).toEqual({ 'art/s': order });
  });
});

test('the same inputs in another order give the same bytes', () => {
  const sprites = manySprites(40);
  const folder = withArt({ ...sprites, 'twin.png': sprites['s3.png'] });
  writeFiles(folder, { 'x/run/a.png': pattern(5, 5, 1), 'y/run/a.png': pattern(5, 5, 2) });
  const inputs = [...Object.keys(sprites).map((name) => `art/${name}`), 'art/twin.png', 'x', 'y'];
  const shuffled = inputs.map((_, index) => inputs[(index * 17 + 5) % inputs.length]);
  spritey.ok(folder, 'pack', inputs, '-o one/sheet --save one/p.spritey');
  spritey.ok(folder, 'pack', shuffled, '-o two/sheet --save two/p.spritey');
  expect(readFrames(`${folder}/one/sheet.json`).size).toBe(43);
  expect(filesIn(`${folder}/two`)).toEqual(filesIn(`${folder}/one`));
});

describe('real folders', () => {
  test('clutter is passed over, in silence unless it is named', () => {
    const clutter = [
      '.DS_Store',
      '._a.png',
      'Thumbs.db',
      '.git/b.png',
      '__MACOSX/c.png',
      'a.png.meta',
      'notes.txt',
    ];
    const folder = withArt({
      'a.png': pattern(2, 2),
      ...Object.fromEntries(clutter.map((name) => [name, 'junk'])),
    });
    expect(spritey.ok(folder, PACK).notices).toEqual([]);
    const named = spritey.ok(folder, PACK, 'art/notes.txt art/._a.png --strict');
    expect(named.notices).toMatchObject([{ code: 'passed-over' }, { code: 'passed-over' }]);
    expect([...framesIn(folder).keys()]).toEqual(['art/a']);
  });

  test('patterns choose files, and skipped names leave the classes', () => {
    const names = ['PNG/hero/a.png', 'PNG/hero/a_old.png', 'PNG/foe/b.png', 'preview.png'];
    const folder = withArt(Object.fromEntries(names.map((name, index) => [name, pattern(3, 3, index)])));
    spritey.ok(folder, PACK, '--include PNG --exclude *_old.png --skip-name PNG');
    expect([...framesIn(folder).keys()]).toEqual(['foe/b', 'hero/a']);
  });

  test('an input that is not there, or holds no image, is an error', () => {
    const folder = withArt({ 'notes.txt': 'hello' });
    expect(spritey.fails(1, folder, 'pack nowhere -o out/sheet')).toMatch(
      /nowhere: there is no such file or folder/,
    );
    expect(spritey.fails(1, folder, PACK)).toContain('There are no sprites to export.');
    expect(existsSync(`${folder}/out`)).toBe(false);
  });
});

describe('bad files', () => {
  test('each is named with its cause; with --skip-bad the rest keep their names', async () => {
    const folder = withArt({
      'a.png': pattern(9, 9, 1),
      'b.png': pngBytes(pattern(9, 9, 2)).subarray(0, 60),
      'c.png': pattern(9, 9, 3),
      'empty.png': '',
      'photo.png': await redJpeg(),
    });
    const said = spritey.fails(1, folder, PACK).trim().split('\n');
    expect(said).toEqual([
      expect.stringMatching(/^error: .*b\.png: .*cut short/),
      expect.stringMatching(/^error: .*empty\.png: the file is empty/),
    ]);
    expect(spritey.fails(1, folder, PACK, '--skip-bad --strict')).toMatch(/error: .*b\.png/);
    expect(existsSync(`${folder}/out`)).toBe(false);

    const { notices } = spritey.ok(folder, PACK, '--skip-bad');
    expect(notices.map(({ severity, path }) => [severity, path])).toEqual(
      ['b', 'empty'].map((name) => ['warning', `${folder}/art/${name}.png`]),
    );
    expect([...framesIn(folder).keys()]).toEqual(['art/a', 'art/c', 'art/photo']);
    expect(differenceOf(spriteIn(folder, 'art/c'), pattern(9, 9, 3))).toBeUndefined();
    expect(differenceOf(spriteIn(folder, 'art/photo'), picture(8, 8, RED), 2)).toBeUndefined();

    const singly = spritey.ok(folder, 'pack art/a.png art/b.png -o out/sheet --skip-bad');
    expect(singly.notices).toMatchObject([{ severity: 'warning', path: `${folder}/art/b.png` }]);
  });

  test('a sprite too large for a page is named with both sizes', () => {
    const folder = withArt({ 'wall.png': picture(2000, 1000, RED) });
    expect(spritey.fails(1, folder, PACK, '--max-size 1024')).toMatch(/art\/wall .*2000×1000.*1024×1024/);
  });
});

describe('limits', () => {
  test('a small PNG that claims 60,000×60,000 pixels', () => {
    const bytes = pngBytes(pattern(2, 2));
    bytes.writeUInt32BE(60_000, 16);
    bytes.writeUInt32BE(60_000, 20);
    bytes.writeUInt32BE(crc32(bytes.subarray(12, 29)), 29);
    expect(spritey.fails(1, withArt({ 'huge.png': bytes }), PACK)).toMatch(
      /huge\.png: .*60000×60000.*16,?384/,
    );
  });

  onPosix('a link loop', () => {
    const folder = withArt({ 'sub/a.png': pattern(2, 2) });
    symlinkSync('..', `${folder}/art/sub/up`);
    expect(spritey.fails(1, folder, PACK)).toMatch(/art\/sub\/up: it is a link loop/);
    expect(spritey.ok(folder, PACK, '--skip-bad').atlases[0].sprites).toBe(1);
  });

  onPosix('a named pipe called a.png', () => {
    const folder = withArt({ 'b.png': pattern(2, 2) });
    execFileSync('mkfifo', [`${folder}/art/a.png`]);
    expect(spritey.fails(1, folder, PACK)).toMatch(/a\.png: it is a named pipe/);
    expect(spritey.fails(1, folder, 'pack art/a.png -o out/sheet')).toMatch(/a\.png: it is a named pipe/);
  });

  test('folders deeper than 64', () => {
    const folder = withArt({ [`${'d/'.repeat(64)}a.png`]: pattern(2, 2) });
    spritey.ok(folder, PACK);
    mkdirSync(`${folder}/art/${'d/'.repeat(65)}`);
    expect(spritey.fails(1, folder, PACK)).toContain('deeper than the limit of 64');
  });

  test('a project of 1 GB', () => {
    const folder = tempFolder();
    writeFileSync(`${folder}/p.spritey`, '{');
    truncateSync(`${folder}/p.spritey`, 2 ** 30);
    expect(spritey.fails(1, folder, 'export p.spritey')).toMatch(/p\.spritey: .*limit of 64 MB/);
  });
});
