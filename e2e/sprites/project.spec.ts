import { rmSync } from 'node:fs';
import { draftOf } from '../../src/core/resolve/draft';
import { loadProject } from '../../src/engine/project-file';
import { Canvas } from '../support/canvas';
import { SpritePanes } from '../support/sprite-panes';
import { expect, test, writeSprites } from '../support/test';
import { writeSheet } from './shared-sheet';

test('the panes are disabled on the empty workspace, and say what to do on an empty sheet', async ({
  editor,
}) => {
  const panes = new SpritePanes(editor);
  for (const part of [
    panes.tree,
    panes.search,
    editor.button('New Class'),
    panes.tab('Pivot'),
    panes.field('Class'),
  ]) {
    await expect(part).toBeVisible();
    await expect(part).toBeDisabled();
  }
  await editor.menu('File', 'New…');
  await editor.button('OK').click();
  for (const part of [panes.tree, panes.search, panes.tab('Pivot')]) await expect(part).toBeEnabled();
  await expect(editor.page.getByText('No sprites yet.', { exact: false }).first()).toBeVisible();
});

test('names, classes, pins, pivots and borders are there after saving and reopening', async ({
  launch,
  folder,
}) => {
  const path = await writeSheet(folder);
  const longName = 'a_very_long_name_'.repeat(12);
  let editor = await launch({ args: [path] });
  let panes = new SpritePanes(editor);
  await panes.row('foes').click();
  await editor.menu('Edit', 'Set Pivot…');
  await editor.button('Top right').click();
  await editor.page.getByLabel('Default for new sprites of these 2 classes').check();
  await editor.button('Set Pivot').click();
  await editor.button('New Class').click();
  await editor.page.keyboard.type('empty');
  await panes.row('idle').click();
  await panes.enter('Subclass', longName);
  await editor.menu('Edit', 'Pin');
  await panes.row('boss').click();
  await panes.tab('Nine-slice').click();
  await panes.enter('Top', '3');
  await new Canvas(editor).ready();
  await editor.menu('File', 'Save');
  await expect.poll(async () => draftOf(await loadProject(path)).sheet.classes.length).toBe(3);
  await editor.app.kill();

  writeSprites(`${folder}/art`, ['foes/bat/dive.png'], 10);
  rmSync(`${folder}/art/hero/walk_2.png`);
  editor = await launch({ args: [path] });
  panes = new SpritePanes(editor);
  await panes.expectOutline(`empty foes .bat ..dive ..fly .boss hero .${longName}`);

  await test.step('a long name clips nothing in the smallest window', async () => {
    await editor.setLook({ width: 1024, height: 640 });
    await panes.row(longName).click();
    await expect(panes.row(longName)).toHaveAccessibleDescription('Pinned');
    await expect(panes.row(longName).locator('.mark')).toBeInViewport({ ratio: 1 });
    await expect(panes.field('Height')).toBeInViewport({ ratio: 1 });
    const overflow = await panes.properties
      .getByRole('tabpanel')
      .evaluate((it) => it.scrollWidth - it.clientWidth);
    expect(overflow).toBe(0);
  });

  await test.step('a sprite whose file is gone is marked, and offers to relink it', async () => {
    await panes.row('walk_2').click();
    await expect(panes.row('walk_2')).toHaveAccessibleDescription(/^Missing.*walk_2\.png is missing/);
    await editor.willPick(`${writeSprites(`${folder}/found`, ['walk_2.png'], 20)}/walk_2.png`);
    await editor.button('Locate the file…').click();
    await panes.expectFields({ Subclass: 'walk_2', X: 120, Width: 20 });
  });

  await panes.row('boss').click();
  await panes.tab('Nine-slice').click();
  await panes.expectFields({ Top: 3 });
  await panes.tab('Pivot').click();
  await panes.expectFields({ 'Pivot X': 20, 'Pivot Y': 0 });

  await test.step("a new file takes its class's default pivot", async () => {
    await panes.row('dive').click();
    await panes.expectFields({ 'Pivot X': 10, 'Pivot Y': 0 });
  });
});
