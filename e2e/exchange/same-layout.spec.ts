import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { readFrames } from '../../src/engine/testing/exported-sheet';
import { pattern, withMargin } from '../../src/engine/testing/pictures';
import { writePlacedProject } from '../support/placed-project';
import { expect, test } from '../support/test';
import { propertyOf, showPanel, treeRow } from '../support/workspace';

test('Problems aligns a hand-placed sprite, and the half-size export has it in its place', async ({
  launch,
  folder,
}) => {
  const path = await writePlacedProject(folder, {
    off: { image: withMargin(pattern(21, 15, 1), 3, 1), x: 101, y: 61 },
    on: { image: pattern(16, 16, 2), x: 20, y: 40 },
  });
  const targets = [{ path: 'out/sheet', scales: [1, 0.5], sameLayout: true }];
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), targets }));
  const editor = await launch({ args: [path] });
  const { page } = editor;

  await showPanel(editor, 'Problems');
  await expect(page.getByText('Off that grid: "art/off".')).toBeVisible();
  await page.getByRole('button', { name: 'Align to Grid' }).click();
  await expect(page.getByText('No problems.')).toBeVisible();

  await treeRow(editor, 'on').click();
  await page.getByRole('application', { name: 'Sheet canvas' }).press('ArrowRight');
  await expect(propertyOf(editor, 'X')).toHaveValue('22');
  await propertyOf(editor, 'X').press('ArrowDown');
  await expect(propertyOf(editor, 'X')).toHaveValue('20');

  await editor.menu('File', 'Export Again');
  const half = `${folder}/out/sheet@0.5x.json`;
  await expect.poll(() => existsSync(half)).toBe(true);
  expect(Object.fromEntries(readFrames(half))).toMatchObject({
    'art/off': { frame: { x: 50, y: 30 }, page: { width: 128, height: 96 } },
    'art/on': { frame: { x: 10, y: 20 } },
  });
});
