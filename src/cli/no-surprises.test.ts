import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { removeSprites } from '../core/edits/remove-sprites';
import { firstSheet, withSheet } from '../core/model/project';
import { serializeProject } from '../core/project/serialize-project';
import { loadProject } from '../engine/project-file';
import { faultsOfExport } from '../engine/testing/exported-sheet';
import { pattern, pngBytes, withMargin, writeFiles } from '../engine/testing/pictures';
import { framesIn, manySprites, PACK, withArt } from './testing/art';
import { useCommand, type Report } from './testing/command';

const spritey = useCommand();
const SAVE = `${PACK} --save p.spritey`;
const said = ({ notices }: Report) => notices.map(({ severity, code }) => `${severity} ${code}`);
const two = () => withArt({ 'a.png': pattern(10, 10, 1), 'b.png': pattern(10, 10, 2) });

function editProject(folder: string, edit: (text: string) => string) {
  writeFileSync(`${folder}/p.spritey`, edit(readFileSync(`${folder}/p.spritey`, 'utf8')));
}

describe('pins', () => {
  test('duplicates that are pinned apart each get their place', () => {
    const folder = withArt({ 'a.png': pattern(6, 6), 'b.png': pattern(6, 6) });
    spritey.ok(folder, PACK, '--pin art/a=0,0 --pin art/b=20,30');
    expect(Object.fromEntries(framesIn(folder))).toMatchObject({
      'art/a': { frame: { x: 0, y: 0 } },
      'art/b': { frame: { x: 20, y: 30 } },
    });
  });

  test('a pinned sprite is upright, though the search would turn it', () => {
    const folder = withArt({ 'tall.png': pattern(4, 40), 'wide.png': pattern(40, 4) });
    spritey.ok(folder, PACK, '--rotate --pin art/tall=0,0 --pin art/wide=6,0');
    expect([...framesIn(folder).values()]).toMatchObject([{ rotated: false }, { rotated: false }]);
  });

  test('a pin that cannot hold is refused', () => {
    const folder = two();
    expect(spritey.fails(1, folder, PACK, '--pin art/a=0,0,3')).toMatch(/art\/a cannot be on page 3/);
    expect(spritey.fails(2, folder, PACK, '--pin art/a=0,0 --pin art/a=5,5')).toMatch(/each sprite once/);
  });

  test('neighbours that leave no room for their extrusion get a warning', () => {
    const folder = two();
    const apart = (x: number) => spritey.ok(folder, PACK, `--extrude 2 --pin art/a=2,2 --pin art/b=${x},2`);
    expect(said(apart(15))).toEqual(['warning extrusion-overlap']);
    expect(said(apart(16))).toEqual([]);
  });
});

describe('flags', () => {
  test('the size limit applies after scaling, where scale 1 is not exported', () => {
    const folder = withArt({ 'big.png': pattern(100, 60), 'other.png': pattern(4, 4) });
    expect(said(spritey.ok(folder, PACK, '--max-size 64 --scale 0.5'))).toEqual([]);
    expect(framesIn(folder, 'sheet@0.5x').get('art/big')).toMatchObject({ frame: { w: 50, h: 30 } });
    expect(spritey.fails(1, folder, PACK, '--max-size 64 --scale 0.5,1')).toMatch(/100×60, too large/);
  });

  test('a grid that cannot have its columns says so, at each scale', () => {
    const report = spritey.ok(two(), PACK, '--layout grid --columns 2 --max-size 22x50 --scale 1,2');
    expect(report.notices).toMatchObject([
      { code: 'fewer-columns', message: expect.stringMatching(/^At scale 2: .* 1 column instead of 2/) },
    ]);
  });

  test('a flag without effect gets a warning', () => {
    const flags = '--rotate --layout rows --no-trim --alpha-threshold 4 --alpha bleed --background red';
    const { notices } = spritey.ok(two(), PACK, flags);
    expect(notices.map(({ message }) => message.split(' has no effect')[0])).toEqual([
      '--rotate',
      '--alpha-threshold',
      '--alpha bleed',
    ]);
  });

  test('an empty path, a project and the extension of another image type are wrong usage', () => {
    const folder = two();
    writeFiles(folder, { 'p.spritey': '{"version":1}' });
    expect(spritey.fails(2, folder, 'pack -o out/sheet', [''])).toMatch(/cannot be empty/);
    expect(spritey.fails(2, folder, 'unpack art/a.png --detect -o', [''])).toMatch(/cannot be empty/);
    expect(spritey.fails(2, folder, 'pack p.spritey -o out/sheet')).toMatch(/spritey export/);
    expect(spritey.fails(2, folder, 'pack art -o out/sheet.webp')).toMatch(/--image webp/);
  });
});

describe('--keep-positions', () => {
  test('says when it drops a sprite or cannot keep the positions', () => {
    const folder = withArt(manySprites(3));
    spritey.ok(folder, SAVE);
    editProject(folder, (text) =>
      text.replace('art/s0.png', 'art/gone.png').replace(/,"fingerprint":"\w+"/, ''),
    );
    expect(said(spritey.ok(folder, SAVE, '--keep-positions'))).toContain('info dropped');
    expect(said(spritey.ok(folder, SAVE, '--keep-positions --max-size 8192'))).toEqual([]);
    expect(said(spritey.ok(folder, SAVE, '--keep-positions --max-size 8192 --padding 3'))).toEqual([
      'warning positions-not-kept',
    ]);
  });

  test('does not bring back a sprite that was removed in the editor', async () => {
    const folder = two();
    spritey.ok(folder, SAVE);
    const { project, table } = await loadProject(`${folder}/p.spritey`);
    const sheet = firstSheet(project);
    editProject(folder, () =>
      serializeProject(
        withSheet(project, removeSprites(sheet, [sheet.sprites[0].id])),
        table,
        `${folder}/p.spritey`,
      ),
    );
    writeFiles(folder, { 'art/c.png': pattern(10, 10, 3) });
    spritey.ok(folder, SAVE, '--keep-positions');
    expect([...framesIn(folder).keys()]).toEqual(['art/b', 'art/c']);
  });

  test('holds an atlas to the size that is asked for', () => {
    const folder = withArt({ 'a.png': withMargin(pattern(30, 30), 2, 2) });
    spritey.ok(folder, PACK);
    const again = 'pack out/sheet.json -o new/sheet --keep-positions';
    expect(spritey.ok(folder, again, '--size 64x40').atlases[0].pages).toMatchObject([
      { width: 64, height: 40 },
    ]);
    expect(spritey.fails(1, folder, again, '--max-size 16')).toMatch(/too large for a 16×16 page/);
    expect(spritey.fails(2, folder, again, '--no-trim')).toMatch(/--no-trim conflicts/);
  });
});

describe('inputs', () => {
  test('each argument that brings no sprite is named, and so is a prefix', () => {
    const folder = withArt({ 'x/a.png': pattern(3, 3), 'art.psd': '8BPS', '.b.png': pattern(3, 3) });
    writeFiles(folder, { 'more/x/a.png': pattern(4, 4), 'none/notes.txt': '' });
    const { notices } = spritey.ok(folder, PACK, 'more none art/art.psd art/.b.png');
    expect(notices.map(({ message }) => message)).toEqual(
      [/hidden.*".b.png"/, /no images in .*none/, /start with "art"/, /start with "more"/, /"art.psd"/].map(
        (it) => expect.stringMatching(it),
      ),
    );
  });

  test.skipIf(process.platform !== 'linux')('a name that is not UTF-8 stops an export', () => {
    const folder = two();
    spritey.ok(folder, SAVE);
    const latin1 = (name: string) =>
      Buffer.concat([Buffer.from(`${folder}/art/`), Buffer.from(name, 'latin1')]);
    writeFileSync(latin1('café.png'), pngBytes(pattern(2, 2)));
    mkdirSync(latin1('été'));
    expect(spritey.fails(1, folder, 'export p.spritey').match(/not valid UTF-8/g)).toHaveLength(2);
  });
});

describe('existing sheets', () => {
  test('a project warns when the atlas that it was made from is packed again', () => {
    const folder = two();
    const convert = 'pack out/sheet.json -o new/sheet --save p.spritey --keep-positions';
    spritey.ok(folder, PACK);
    spritey.ok(folder, convert);
    expect(said(spritey.ok(folder, 'export p.spritey'))).toEqual([]);
    spritey.ok(folder, PACK, '--border 3');
    expect(said(spritey.ok(folder, 'export p.spritey'))).toEqual(['warning atlas-changed']);
    expect(said(spritey.ok(folder, convert))).toEqual([]);
  });

  test('unpack warns of art past the last whole cell', () => {
    const folder = withArt({ 'a.png': withMargin(pattern(8, 8), 0, 0, 1, 1) });
    expect(said(spritey.ok(folder, 'unpack art/a.png -o out --grid 4'))).toEqual([]);
    for (const cell of ['4x5', '5x4']) {
      expect(said(spritey.ok(folder, `unpack art/a.png -o ${cell} --grid`, cell))).toEqual([
        'warning partial-cells',
      ]);
    }
  });
});

describe('a project that was edited or merged as text', () => {
  test('has no empty pages', () => {
    const folder = two();
    spritey.ok(folder, SAVE);
    editProject(folder, (text) => text.replace('"page":0', '"page":30000'));
    spritey.ok(folder, 'export p.spritey');
    expect(readdirSync(`${folder}/out`).filter((name) => name.endsWith('.png'))).toHaveLength(2);
  });

  test.each(['padding', 'border', 'extrude'])('warns of places that predate its %s', (setting) => {
    const folder = two();
    spritey.ok(folder, SAVE);
    editProject(folder, (text) => text.replace(new RegExp(`"${setting}": \\d`), `"${setting}": 3`));
    expect(said(spritey.ok(folder, 'export p.spritey'))).toEqual(['warning stale-layout']);
    editProject(folder, (text) => text.replace('"current"', '"pending"'));
    expect(said(spritey.ok(folder, 'export p.spritey'))).toEqual([]);
    expect(faultsOfExport(`${folder}/out/sheet.json`, `${folder}/art`)).toEqual([]);
  });

  test('is not exported with two arranged sprites on one spot', () => {
    const folder = two();
    spritey.ok(folder, SAVE);
    editProject(folder, (text) => text.replace(/"x":\d+,"y":\d+/g, '"x":0,"y":0'));
    expect(spritey.fails(1, folder, 'export p.spritey')).toMatch(/art\/b overlaps art\/a although/);
  });
});
