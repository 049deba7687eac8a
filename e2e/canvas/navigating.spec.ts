import { rect } from '../../src/core/testing/rect';
import { BLUE, picture, RED, writeFiles } from '../../src/engine/testing/pictures';
import { expect, test } from '../support/test';
import { treeRow } from '../support/workspace';
import { openScene, THREE } from './scenes';

test('the canvas zooms around the pointer by wheel and pinch, and pans by Space, middle button and trackpad', async ({
  folder,
  launch,
}) => {
  const { editor, canvas, page, mouse, keyboard } = await openScene({ folder, launch }, THREE);
  const fitted = await canvas.zoom();
  const held = await canvas.locate(130, 75);
  const drift = async () => {
    const { x, y } = await canvas.locate(130, 75);
    return [x - held.x, y - held.y];
  };
  await mouse.move(held.x, held.y);
  await expect(canvas.status).toContainText('x 130, y 75');

  await test.step('wheel', async () => {
    await mouse.wheel(0, -120);
    await expect.poll(() => canvas.zoom()).toBeGreaterThan(fitted);
    expect(await drift()).toEqual([0, 0]);
  });
  await test.step('pinch', async () => {
    const before = await canvas.zoom();
    await keyboard.down('Control');
    for (let step = 0; step < 5; step++) await mouse.wheel(0, 4);
    await keyboard.up('Control');
    await expect.poll(() => canvas.zoom()).toBeCloseTo(before * Math.exp(-0.2), 2);
    expect(await drift()).toEqual([0, 0]);
  });
  await test.step('trackpad', async () => {
    await mouse.wheel(12, -7);
    await expect.poll(drift).toEqual([-12, 7]);
  });
  await test.step('middle button', async () => {
    await mouse.down({ button: 'middle' });
    await mouse.move(held.x + 30, held.y + 20);
    await mouse.up({ button: 'middle' });
    expect(await drift()).toEqual([18, 27]);
  });
  await test.step('Space, which neither selects nor moves the sprite under the pointer', async () => {
    await keyboard.down('Space');
    await mouse.down();
    await mouse.move(held.x + 12, held.y - 7);
    await mouse.up();
    await keyboard.up('Space');
    expect(await drift()).toEqual([0, 0]);
    await expect(canvas.status).toContainText('0 selected');
  });
  await test.step('100% and fit', async () => {
    await keyboard.press('ControlOrMeta+1');
    await expect(page.getByRole('button', { name: 'Zoom: 100%' })).toBeVisible();
    expect(await canvas.zoom()).toBe(1);
    await editor.button('Zoom to Fit').click();
    expect([await canvas.zoom(), await drift()]).toEqual([fitted, [0, 0]]);
  });
});

test('sprites are selected by click, Ctrl+click, Shift+click, marquee, Select All and keys, and Escape deselects', async ({
  folder,
  launch,
}) => {
  const { canvas, page, keyboard } = await openScene({ folder, launch }, THREE);
  const around = { red: rect(16, 16, 40), green: rect(116, 66, 32), blue: rect(186, 126, 32) };
  const expectSelected = async (...names: string[]) => {
    await expect(canvas.status).toContainText(`${names.length} selected`);
    await page.mouse.move(0, 0);
    for (const [name, area] of Object.entries(around)) {
      expect((await canvas.count('--accent', area)) > 0, `${name} is framed`).toBe(names.includes(name));
    }
  };
  await canvas.click(30, 30);
  await expectSelected('red');
  await canvas.click(130, 75, { key: 'ControlOrMeta' });
  await canvas.click(195, 140, { key: 'Shift' });
  await expect(canvas.status).toContainText('3 selected');
  await canvas.click(30, 30, { key: 'ControlOrMeta' });
  await expectSelected('green', 'blue');
  await canvas.click(130, 75);
  await expect(canvas.status).toContainText('1 selected');
  await canvas.click(100, 150);
  await expect(canvas.status).toContainText('0 selected');
  await canvas.drag([125, 110], [45, 45]);
  await expectSelected('red', 'green');
  await keyboard.press('ControlOrMeta+A');
  await expect(canvas.status).toContainText('3 selected');
  await keyboard.press('Escape');
  await expect(canvas.status).toContainText('0 selected');

  await keyboard.press('Alt+ArrowRight');
  await expect(page.getByText('art/red selected')).toBeAttached();
  await keyboard.press('Alt+ArrowRight');
  await keyboard.press('Alt+Shift+ArrowDown');
  await expectSelected('green', 'blue');
  await canvas.editor.pressMenuKey();
  await canvas.choose('Remove selected sprites');
  await expect(canvas.status).toContainText('1 sprite, 0 selected');
  await keyboard.press('ControlOrMeta+A');
  await keyboard.press('Delete');
  await expect(page.getByText('This sheet is empty')).toBeVisible();
});

test('what does not fit goes to further pages, which the canvas shows', async ({ folder, launch }) => {
  const sprites = { first: { image: picture(200, 150, RED) } };
  const { editor, canvas, keyboard } = await openScene({ folder, launch }, sprites, { autoArrange: true });
  await editor.willPick(
    `${writeFiles(`${folder}/more`, { 'second.png': picture(190, 140, BLUE) })}/second.png`,
  );
  await editor.button('Add new sprite').click();
  await expect(canvas.tab(2)).toHaveAttribute('aria-selected', 'true');
  expect(await canvas.colorAt(50, 50)).toEqual(BLUE);
  await canvas.tab(1).click();
  expect(await canvas.colorAt(50, 50)).toEqual(RED);
  await canvas.surface.focus();
  await keyboard.press('PageDown');
  await expect(canvas.tab(2)).toHaveAttribute('aria-selected', 'true');
  await keyboard.press('ControlOrMeta+Z');
  await expect(canvas.tab(2)).toHaveCount(0);
  expect(await canvas.colorAt(50, 50)).toEqual(RED);
});

test('a sprite selected in the tree is scrolled into view on its page, and search matches stand out', async ({
  folder,
  launch,
}) => {
  const sprites = { ...THREE, far: { image: picture(12, 12, BLUE), x: 200, y: 10, page: 1 } };
  const { editor, canvas, page } = await openScene({ folder, launch }, sprites);
  const row = (name: string) => treeRow(editor, name);
  await row('red').click();
  await editor.menu('View', 'Zoom to Selection');
  await expect.poll(() => canvas.shows(198, 142)).toBe(false);
  const zoom = await canvas.zoom();
  await row('blue').click();
  await expect.poll(() => canvas.shows(198, 142)).toBe(true);
  expect(await canvas.zoom()).toBe(zoom);
  await row('far').click();
  await expect(canvas.tab(2)).toHaveAttribute('aria-selected', 'true');
  expect(await canvas.colorAt(205, 15)).toEqual(BLUE);

  await canvas.tab(1).click();
  await page.getByRole('searchbox').fill('red');
  await expect.poll(() => canvas.count('--match', rect(16, 16, 40))).toBeGreaterThan(0);
  expect(await canvas.colorAt(30, 30)).toEqual(RED);
  expect(await canvas.colorAt(198, 142), 'the others are dimmed').not.toEqual(BLUE);
  await page.getByRole('searchbox').fill('');
  expect(await canvas.colorAt(198, 142)).toEqual(BLUE);
});
