import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, watch } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { fromNativePath, toNativePath } from '../engine/files/native-path';
import { faultsOfExport } from '../engine/testing/exported-sheet';
import { shortPathOf } from '../engine/testing/file-systems';
import { filesIn, tempFolder } from '../engine/testing/folders';
import { differenceOf, pattern, writeFiles } from '../engine/testing/pictures';
import { removeTempFolder } from '../engine/testing/places';
import { framesIn, manySprites, PACK, spriteIn, withArt } from './testing/art';
import { useCommand, type Running } from './testing/command';

describe.runIf(process.platform === 'win32')('on Windows', () => {
  const spritey = useCommand();
  const faultsIn = (folder: string) => faultsOfExport(`${folder}/out/sheet.json`, `${folder}/art`);

  function gameWithSpaces(): string {
    const game = `${tempFolder()}/My Game (2)`;
    writeFiles(`${game}/art`, { ...manySprites(2), 'big hero/walk 1.png': pattern(5, 6, 9) });
    return game;
  }

  async function untilExported(running: Running, reached: () => boolean): Promise<void> {
    while (!((await running.nextReport()).ok && reached()));
  }

  describe('every spelling of a path gives the same files and the same project', () => {
    const SPELLINGS: Record<string, (game: string, name: string) => string> = {
      backslashes: (_, name) => `.\\${toNativePath(name)}`,
      'a drive letter': (game, name) => toNativePath(`${game}/${name}`),
      'a small drive letter': (game, name) => `${game[0].toLowerCase()}${game.slice(1)}/${name}`,
      'a drive alone': (game, name) => `${game.slice(0, 2)}${name}`,
      'no drive': (game, name) => toNativePath(`${game.slice(2)}/${name}`),
      'the prefix of long paths': (game, name) => `\\\\?\\${toNativePath(`${game}/${name}`)}`,
      'other letter case': (game, name) => `${game.toUpperCase()}/${name}`,
    };

    test.each(Object.keys(SPELLINGS))('%s', (spelling) => {
      const [plain, game] = [gameWithSpaces(), gameWithSpaces()];
      const spelt = (name: string) => [SPELLINGS[spelling](game, name)];
      spritey.ok(plain, PACK, '--save p.spritey');
      spritey.ok(game, 'pack', spelt('art/'), '-o', spelt('out/sheet'), '--save p.spritey');
      expect(faultsIn(game)).toEqual([]);
      expect(readFileSync(`${game}/p.spritey`, 'utf8')).toBe(readFileSync(`${plain}/p.spritey`, 'utf8'));
      expect(filesIn(game)).toEqual(filesIn(plain));
      spritey.ok(tempFolder(), 'export --check', [toNativePath(`${game}/p.spritey`)]);
    });
  });

  test('an output that ends in a backslash is a folder, and so wrong usage', () => {
    spritey.fails(2, withArt(manySprites(1)), 'pack art -o out\\');
  });

  test('a pattern may have backslashes', () => {
    const folder = withArt({
      'a.png': pattern(4, 4),
      'drafts/b.png': pattern(5, 4),
      'c[1].png': pattern(6, 4),
    });
    spritey.ok(folder, PACK, '--exclude drafts\\*.png --exclude c\\[1\\].png');
    expect([...framesIn(folder).keys()]).toEqual(['art/a']);
  });

  test('a folder that is given in two letter cases is packed once', () => {
    expect(spritey.ok(withArt(manySprites(2)), 'pack art ART -o out/sheet').atlases).toMatchObject([
      { sprites: 2 },
    ]);
  });

  test.each(['out/she?et', 'out/sheet:1'])('-o %s is refused', (output) => {
    const folder = withArt(manySprites(1));
    expect(spritey.fails(1, folder, 'pack art -o', output)).toMatch(/not a file name/);
    expect(readdirSync(folder)).toEqual(['art']);
  });

  test('sources and outputs may be on different drives', ({ skip }) => {
    const here = withArt(manySprites(3));
    const cache = join(import.meta.dirname, '../../.cache');
    mkdirSync(cache, { recursive: true });
    const there = fromNativePath(mkdtempSync(join(cache, 'other drive-')));
    onTestFinished(() => removeTempFolder(there));
    skip(there[0] === here[0], 'the checkout is on the drive of the temporary folder');

    const output = [toNativePath(`${there}/out/sheet`)];
    spritey.ok(here, 'pack art -o', output, '--save', [toNativePath(`${there}/p.spritey`)]);
    expect(faultsOfExport(`${there}/out/sheet.json`, `${here}/art`)).toEqual([]);
    expect(readFileSync(`${there}/p.spritey`, 'utf8')).toContain(`"${here}/art"`);
    spritey.ok(here, 'pack art --save p.spritey -o', output);
    writeFiles(here, { 'art/s0.png': pattern(9, 9, 99) });
    spritey.ok(there, 'export', [`${here}/p.spritey`]);
    expect(differenceOf(spriteIn(there, 'art/s0'), pattern(9, 9, 99))).toBeUndefined();
  });

  describe('letter case', () => {
    test('does not hide that an output is a source', () => {
      const folder = withArt({ 'hero.png': pattern(4, 4) });
      const before = filesIn(folder);
      expect(spritey.fails(1, folder, 'pack art -o ART/Hero')).toMatch(/it is the source .*hero\.png/);
      expect(filesIn(folder)).toEqual(before);
    });

    test('does not make an export a source, or a stale file', () => {
      const folder = withArt(manySprites(2));
      spritey.ok(folder, 'pack art -o ART/out/sheet');
      expect(spritey.ok(folder, 'pack art -o art/OUT/Sheet')).toMatchObject({
        atlases: [{ sprites: 2 }],
        removed: [],
      });
      expect(existsSync(`${folder}/art/out/sheet.png`)).toBe(true);
    });

    test('is followed when a source is renamed', () => {
      const folder = withArt(manySprites(2));
      spritey.ok(folder, PACK, '--save p.spritey');
      // In one step, Wine would leave the name as it is.
      renameSync(`${folder}/art/s0.png`, `${folder}/between.png`);
      renameSync(`${folder}/between.png`, `${folder}/art/S0.png`);
      spritey.ok(folder, 'export p.spritey');
      expect([...framesIn(folder).keys()].sort()).toEqual(['art/S0', 'art/s1']);
    });
  });

  describe('the lock', () => {
    const MANY_PAGES = '--max-size 64 --effort fast --format phaser';
    const manyPages = (seed: number) =>
      Object.fromEntries(Array.from({ length: 60 }, (_, at) => [`p${at}.png`, pattern(30, 60, seed + at)]));
    const locksIn = (folder: string) => readdirSync(`${folder}/out`).filter((it) => it.includes('.lock-'));

    test('leaves one whole set of two exports at once, however each spells the folder', async () => {
      const folder = withArt(manyPages(0));
      const lines = ['-o out/sheet --padding 0', '-o OUT\\sheet --padding 4'].map((it) => `pack art ${it}`);
      const alone = lines.map((line) => {
        const copy = withArt(manyPages(0));
        spritey.ok(copy, line, MANY_PAGES);
        return filesIn(`${copy}/out`);
      });
      mkdirSync(`${folder}/out`);
      const exits = lines.map((line) => spritey.start(folder, line, MANY_PAGES).exited);
      expect((await Promise.all(exits)).map(([status]) => status)).toEqual([0, 0]);
      expect(alone).toContainEqual(filesIn(`${folder}/out`));
    });

    test('of a killed export is taken over at once', async () => {
      const folder = withArt(manyPages(0));
      spritey.ok(folder, PACK, MANY_PAGES);
      const whole = filesIn(`${folder}/out`);
      const watcher = watch(`${folder}/out`);
      onTestFinished(() => watcher.close());
      // An export may end before it is killed.
      for (let round = 1; locksIn(folder).length === 0; round++) {
        writeFiles(`${folder}/art`, manyPages(100 * round));
        const { child, exited } = spritey.start(folder, PACK, MANY_PAGES);
        watcher.removeAllListeners('change').on('change', () => locksIn(folder).length > 0 && child.kill());
        await exited;
      }
      watcher.close();
      writeFiles(`${folder}/art`, manyPages(0));
      const { status, stderr } = spritey.run(folder, PACK, MANY_PAGES);
      expect(status, stderr).toBe(0);
      expect(stderr).not.toMatch(/waiting/i);
      expect(locksIn(folder)).toEqual([]);
      expect(filesIn(`${folder}/out`)).toEqual(whole);
    });
  });

  test.for(['short names', 'capitals'])('a watch follows a project that is given in %s', async (spelling) => {
    const game = gameWithSpaces();
    const project = `${game}/long name.spritey`;
    spritey.ok(game, PACK, '--save', [project]);
    const given = spelling === 'capitals' ? project.toUpperCase() : shortPathOf(project);
    const running = spritey.start(game, 'export --watch', [toNativePath(given)]);
    await running.nextReport();

    writeFiles(game, { 'art/big hero/walk 2.png': pattern(7, 7, 99) });
    await untilExported(running, () => framesIn(game).size === 4);
    expect(faultsIn(game)).toEqual([]);
    writeFiles(game, { 'long name.spritey': readFileSync(project, 'utf8').replace('out/sheet', 'out/new') });
    await untilExported(running, () => existsSync(`${game}/out/new.png`));
  });
});
