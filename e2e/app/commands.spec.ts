import { expect, test } from '../support/test';
import { dialogOf, optionsOf, propertyOf, statusOf, treeRow } from '../support/workspace';

test('the palette finds and runs the commands that apply, and the shortcut sheet lists their keys', async ({
  editor,
}) => {
  const { keyboard } = editor.page;
  const openPalette = async (text: string) => {
    await keyboard.press('ControlOrMeta+k');
    await expect(dialogOf(editor).getByRole('textbox')).toBeFocused();
    await keyboard.type(text);
  };
  await openPalette('crop');
  await expect(dialogOf(editor)).toContainText('No command');
  await keyboard.press('Escape');
  await expect(dialogOf(editor)).toHaveCount(0);
  await openPalette('sample open');
  await keyboard.press('Enter');
  await expect(statusOf(editor)).toContainText('sprites');

  await openPalette('theme');
  await expect(optionsOf(editor, 'Commands')).toHaveText([/System/, /Light/, /Dark/]);
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await keyboard.press(key);
  await editor.expectTheme('dark');

  await openPalette('');
  await editor.page.mouse.click(10, 10);
  await expect(dialogOf(editor)).toHaveCount(0);

  await test.step('F6 goes from pane to pane, and Escape leaves a field for the canvas', async () => {
    const canvas = editor.page.getByRole('application');
    await editor.page.getByRole('tree').press('ArrowDown');
    await keyboard.press('F6');
    await expect(canvas).toBeFocused();
    for (const key of ['Shift+F6', 'Shift+F6', 'Tab']) await keyboard.press(key);
    await expect(propertyOf(editor, 'Class')).toBeFocused();
    await keyboard.press('Escape');
    await expect(canvas).toBeFocused();
  });

  await test.step('a sprite that was found stays in sight, and Select All takes only the matches', async () => {
    await editor.button('Collapse All').click();
    await keyboard.press('ControlOrMeta+f');
    await keyboard.type('hero/walk_2');
    await editor.page.getByRole('application').press('ControlOrMeta+a');
    await expect(statusOf(editor)).toContainText(', 1 selected');
    await editor.button('Clear Search').click();
    await expect(treeRow(editor, 'walk_2')).toBeInViewport();
  });

  await keyboard.press('F1');
  await expect(dialogOf(editor).getByRole('listitem').filter({ hasText: 'Save As…' })).toContainText(
    /Ctrl\+Shift\+S|⌘⇧S/,
  );
});

test('the panes and the theme are remembered', async ({ launch }) => {
  const first = await launch();
  const splitter = (editor = first) => editor.page.getByRole('separator', { name: 'Sprites pane' });
  const { x } = (await splitter().boundingBox())!;
  await splitter().hover();
  await first.page.mouse.down();
  await first.page.mouse.move(x + 100, 300);
  await expect(splitter()).toHaveAttribute('aria-valuenow', /^34\d$/);
  await first.page.keyboard.press('Escape');
  await first.page.mouse.up();
  await splitter().press('ArrowRight');
  await expect(splitter()).toHaveAttribute('aria-valuenow', '264');
  await first.menu('View', 'Theme', 'Dark Theme');
  await first.expectTheme('dark');
  await first.app.quit();
  await first.app.exited;

  const second = await launch();
  await expect(splitter(second)).toHaveAttribute('aria-valuenow', '264');
  await second.expectTheme('dark');
});
