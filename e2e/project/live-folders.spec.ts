import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { BLUE, GREEN, picture, pngBytes, RED, writeFiles } from '../../src/engine/testing/pictures';
import { readSheet, writeProject } from '../support/projects';
import { expect, test, writeSprites } from '../support/test';
import { expectSprites, expectTitle, showsColor, snapBox } from '../support/workspace';

test('a linked folder is followed as its files change', async ({ launch, folder }) => {
  const path = writeProject(folder, 'game', { width: 512, height: 512 });
  const art = `${folder}/art`;
  const editor = await launch({ args: [path] });
  const saved = async () => {
    rmSync(`${folder}/copy.spritey`, { force: true });
    await editor.willPick(`${folder}/copy.spritey`);
    await editor.menu('File', 'Save As…');
    await expect(() => readSheet(`${folder}/copy.spritey`)).toPass();
    return readSheet(`${folder}/copy.spritey`).sprites;
  };
  await expectSprites(editor, 3);

  await test.step('a changed image is redrawn, and is no change to save', async () => {
    writeFiles(art, { 'hero/a.png': picture(32, 32, RED) });
    await expect.poll(() => showsColor(editor, RED)).toBe(true);
    await expectTitle(editor, 'game — Spritey');
  });

  await test.step('after a save by write and rename, Undo does not bring back the old pixels', async () => {
    await snapBox(editor).uncheck();
    writeFiles(art, { 'hero/a.tmp': picture(32, 32, GREEN) });
    renameSync(`${art}/hero/a.tmp`, `${art}/hero/a.png`);
    await expect.poll(() => showsColor(editor, GREEN)).toBe(true);
    await editor.menu('Edit', 'Undo');
    await expect(snapBox(editor)).toBeChecked();
    expect([await showsColor(editor, GREEN), await showsColor(editor, RED)]).toEqual([true, false]);
  });

  await test.step('a half-written file ends as the whole one', async () => {
    const bytes = pngBytes(picture(32, 32, BLUE));
    writeFileSync(`${art}/hero/a.png`, bytes.subarray(0, 50));
    writeSprites(art, ['items/new.png'], 20);
    await expectSprites(editor, 4);
    writeFileSync(`${art}/hero/a.png`, bytes);
    await expect.poll(() => showsColor(editor, BLUE)).toBe(true);
  });

  await test.step('a moved file keeps its sprite and its place', async () => {
    const before = (await saved()).find(({ source }) => source === 'art/hero/b.png');
    renameSync(`${art}/hero/b.png`, `${art}/items/moved.png`);
    await expect(async () => {
      const { id, placement } = before;
      expect(await saved()).toContainEqual(
        expect.objectContaining({ id, placement, class: 'items', subclass: 'moved' }),
      );
    }).toPass({ timeout: 20_000 });
    await expectSprites(editor, 4);
  });

  await test.step('a deleted file is marked missing', async () => {
    rmSync(`${art}/items/c.png`);
    await editor.page.getByRole('tab', { name: 'Problems' }).click();
    await expect(editor.page.getByRole('option').filter({ hasText: 'c.png' })).toBeVisible();
  });

  await test.step('a removed sprite stays away when hundreds of files arrive', async () => {
    await editor.willPick(`${art}/hero/a.png`);
    await editor.button('Add new sprite').click();
    await expect(editor.page.getByRole('status').filter({ hasText: '4 sprites, 1 selected' })).toBeVisible();
    await editor.button('Remove selected sprites').click();
    await expectSprites(editor, 3);
    writeFiles(art, { 'hero/a.png': picture(32, 32, RED) });
    writeSprites(
      art,
      Array.from({ length: 300 }, (_, at) => `set${at % 10}/${at}.png`),
      12,
    );
    await expectSprites(editor, 303);
    const sprites = await saved();
    expect(sprites.filter(({ source, placement }) => !placement || source === 'art/hero/a.png')).toEqual([]);
  });
});

test('Export on Change follows a target’s template', async ({ launch, folder }) => {
  const targets = [{ format: 'template', path: 'out/sheet', template: 'list.mustache' }];
  writeFiles(folder, { 'list.mustache': 'old' });
  const editor = await launch({ args: [writeProject(folder, 'game', { targets, exportOnChange: true })] });
  await expectSprites(editor, 3);
  // The watch begins in the background, so the edit is made until it is heard.
  await expect(() => {
    writeFiles(folder, { 'list.mustache': '{{#frames}}new {{/frames}}' });
    expect(readFileSync(`${folder}/out/sheet.txt`, 'utf8')).toBe('new new new ');
  }).toPass({ intervals: [1500], timeout: 30_000 });
});
