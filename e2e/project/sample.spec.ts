import manifest from '../../package.json' with { type: 'json' };
import { readSheet } from '../support/projects';
import { expect, test } from '../support/test';
import { optionsOf } from '../support/workspace';

test('the sample opens as an untitled game of several sheets, with its rules’ animations, and About gives the version', async ({
  editor,
  folder,
}) => {
  expect(await editor.title()).toBe('Spritey');
  await editor.button('Open Sample').click();
  await expect.poll(() => editor.title()).toBe('Sample — Spritey');

  await expect(optionsOf(editor, 'Sheets')).toHaveCount(6);

  await editor.willPick(`${folder}/mine.spritey`);
  await editor.menu('File', 'Save');
  await expect.poll(() => editor.title()).toBe('mine — Spritey');
  const sheet = readSheet(`${folder}/mine.spritey`);
  expect(sheet.shrinkToFit).toBe(true);
  expect(sheet.animations).toContainEqual(expect.objectContaining({ class: 'hero', name: 'walk' }));
  expect(sheet.sprites.filter((sprite) => !sprite.placement)).toEqual([]);

  await editor.menu('Help', 'About Spritey');
  await expect(editor.page.getByRole('dialog', { name: `Spritey ${manifest.version}` })).toBeVisible();
});
