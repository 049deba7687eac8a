import { picture } from '../../src/engine/testing/pictures';
import { expect, test } from '../support/test';
import { openScene, THREE } from './scenes';

test('the context menu opens at the pointer, shows what applies, and can be dismissed', async ({
  folder,
  launch,
}) => {
  const { editor, canvas } = await openScene({ folder, launch }, THREE);
  const item = (...labels: string[]) => expect.poll(() => editor.contextMenuItem(...labels));
  await canvas.click(30, 30, { button: 'right' });
  await item('Pin').toMatchObject({ enabled: true, checked: false });
  await item('Align', 'Distribute Horizontally').toMatchObject({ enabled: false });
  const [menu, pointer] = [await editor.dismissContextMenu(), await canvas.locate(30, 30)];
  expect(Math.hypot(menu.x! - pointer.x, menu.y! - pointer.y)).toBeLessThan((await canvas.zoom()) + 1);
  await item('Pin').toBeUndefined();
  await expect(canvas.surface).toBeFocused();
  expect(await editor.title()).not.toContain('*');

  await editor.pressMenuKey();
  await editor.contextMenu('Pin');
  await editor.pressMenuKey();
  await item('Pin').toMatchObject({ checked: true });
  await editor.dismissContextMenu();
});

test('the menus list every page of a sheet that has hundreds', async ({ folder, launch }) => {
  const sprites = Array.from({ length: 210 }, (_, page) => [
    `s${page}`,
    { image: picture(4, 4, [page, 0, 0, 255]), x: 0, y: 0, page },
  ]);
  const { editor, page } = await openScene({ folder, launch }, Object.fromEntries(sprites));
  await editor.button('All Pages').click();
  await editor.contextMenu('Page 210');
  await expect(page.getByRole('tab', { name: 'Page 210' })).toHaveAttribute('aria-selected', 'true');
  await expect.poll(() => editor.menuItem('Spritesheet', 'Move to Page', 'Move to Page 210')).toBeDefined();
});
