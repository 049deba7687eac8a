import { expect } from '@playwright/test';
import { colorAt, differenceOf, pattern, readPng } from '../../src/engine/testing/pictures';
import { OUTLINE, pictureOf, pointIn, test } from './shared-sheet';

test('the tree shows nested classes in natural order, with counts and thumbnails', async ({ panes }) => {
  await panes.expectOutline(OUTLINE);
  await expect(panes.row('foes')).toHaveText(/foes\s+2/);
  await expect(panes.row('tiles')).toHaveAccessibleDescription('80 sprites');
  const thumbnail = async () => readPng(await panes.row('boss').locator('.lead').screenshot());
  await expect.poll(async () => colorAt(await thumbnail(), 5, 9)).toEqual(colorAt(pattern(20, 20, 2), 5, 7));
  expect(await panes.rows.count(), 'rows out of view are not rendered').toBeLessThan(60);
});

test('click, Ctrl+click and Shift+click in the tree select on the canvas too', async ({ panes, canvas }) => {
  const marked = () => canvas.screenshot({ x: 28, y: 0, width: 24, height: 24 });
  const plain = await marked();
  await panes.row('boss').click();
  await panes.expectSelected('boss');
  expect((await marked()).data).not.toEqual(plain.data);
  await panes.row('walk_1').click({ modifiers: ['ControlOrMeta'] });
  await panes.expectSelected('boss', 'walk_1');
  await panes.row('boss').click({ modifiers: ['ControlOrMeta'] });
  await panes.expectSelected('walk_1');
  await panes.row('idle').click();
  await panes.row('walk_2').click({ modifiers: ['Shift'] });
  await panes.expectSelected('idle', 'walk_1', 'walk_2');
  await expect(canvas.status).toContainText('3 selected');
  await panes.row('walk_1').click();
  await panes.expectSelected('walk_1');
});

test('clicking a class selects its sprites; Select All and Escape work from the tree', async ({
  panes,
  canvas,
  page,
}) => {
  await panes.row('foes').click();
  await panes.expectSelected('foes', 'fly', 'boss');
  await expect(canvas.status).toContainText('2 selected');
  await page.keyboard.press('ControlOrMeta+a');
  await expect(canvas.status).toContainText('88 selected');
  await expect(panes.row('tile_1')).toHaveAttribute('aria-selected', 'true');
  await page.keyboard.press('Escape');
  await panes.expectSelected();
});

test('a selection made on the canvas is revealed in the tree and scrolled into view', async ({
  editor,
  panes,
  canvas,
}) => {
  await panes.tree.press('End');
  await expect(panes.row('twin')).toBeInViewport();
  await canvas.click(...pointIn('boss'));
  await expect(panes.row('boss')).toBeInViewport({ ratio: 1 });
  await editor.button('Collapse All').click();
  await panes.expectOutline('foes hero tiles ui');
  await expect(panes.row('foes')).toHaveAccessibleDescription('2 sprites. 1 selected');
  await canvas.drag([25, 28], [5, 5]);
  await panes.expectSelected('fly');
  await panes.search.fill('tile');
  await canvas.click(...pointIn('walk_2'));
  await panes.expectSelected('walk_2');
  await expect(panes.search).toHaveValue('');
});

test('dragging sprites onto another class changes their class and leaves the canvas alone', async ({
  panes,
  canvas,
  page,
}) => {
  await panes.row('walk_1').click();
  const before = await pictureOf(canvas);
  await panes.grab('walk_1', 'bat');
  await expect(page.getByText('Move walk_1 to foes/bat')).toBeVisible();
  await page.mouse.up();
  await panes.expectOutline('foes .bat ..fly ..walk_1 .boss hero .idle .walk_2');
  await panes.expectFields({ Class: 'foes/bat', X: 90, Y: 0 });
  expect(differenceOf(await pictureOf(canvas), before)).toBeUndefined();

  await panes.row('idle').click({ modifiers: ['ControlOrMeta'] });
  await panes.row('idle').dragTo(panes.row('foes'));
  await panes.expectOutline('foes .bat ..fly .boss .idle .walk_1 hero .walk_2');
  await page.keyboard.press('ControlOrMeta+z');
  await panes.expectOutline('foes .bat ..fly ..walk_1 .boss hero .idle .walk_2');
});

test('Escape cancels a drag, and a name that a drag clashes with gets a suffix', async ({ panes, page }) => {
  await panes.grab('boss', 'hero');
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await panes.expectOutline(OUTLINE);
  await panes.enter('Subclass', 'idle');
  await panes.row('idle').first().dragTo(panes.row('hero'));
  await panes.expectOutline('foes .bat ..fly hero .idle .idle~2');
  await expect(page.getByText(/got a suffix: hero\/idle~2/)).toBeVisible();
});

test('the tree scrolls while a drag rests at its edge', async ({ panes, page }) => {
  const { x, y, height } = (await panes.tree.boundingBox())!;
  await panes.grab('boss', 'hero');
  await page.mouse.move(x + 100, y + height + 16);
  await expect(panes.row('twin')).toBeInViewport({ ratio: 1 });
  await panes.row('ui').hover();
  await page.mouse.up();
  await panes.expectFields({ Class: 'ui', Subclass: 'boss' });
});

test('dragging a class onto another nests it', async ({ panes }) => {
  await panes.row('foes').dragTo(panes.row('bat'));
  await panes.expectOutline(OUTLINE);
  await panes.row('bat').dragTo(panes.row('hero'));
  await panes.expectOutline('foes .boss hero .bat ..fly .idle');
});

test('search narrows the tree as one types and marks the matches on the canvas', async ({
  panes,
  canvas,
  page,
}) => {
  const [match, other] = [
    await canvas.colorAt(...pointIn('walk_1')),
    await canvas.colorAt(...pointIn('boss')),
  ];
  await page.keyboard.press('ControlOrMeta+f');
  await page.keyboard.type('HERO _1');
  await expect(panes.rows.locator('.name')).toHaveText(['hero', 'walk_1', 'walk_10']);
  expect(await canvas.colorAt(...pointIn('walk_1'))).toEqual(match);
  expect(await canvas.colorAt(...pointIn('boss'))).not.toEqual(other);
  await page.keyboard.press('Enter');
  await panes.expectSelected('walk_1', 'walk_10');
  await panes.search.fill('(nothing');
  await expect(page.getByText('No sprite matches “(nothing”.')).toBeVisible();
  await page.keyboard.press('Escape');
  await panes.expectOutline(OUTLINE);
});

test('F2 renames a sprite, and refuses a name that is blank or taken', async ({ panes, page }) => {
  const box = page.getByRole('textbox', { name: 'New name' });
  await panes.row('idle').click();
  await page.keyboard.press('F2');
  for (const [name, reason] of [
    [' ', 'cannot be blank'],
    ['walk_1', 'already a sprite hero/walk_1'],
  ]) {
    await box.fill(name);
    await box.press('Enter');
    await expect(box).toHaveAccessibleDescription(new RegExp(reason));
  }
  await box.press('Escape');
  await panes.expectOutline(OUTLINE);
  await page.keyboard.press('F2');
  await page.keyboard.type('<b>zed');
  await page.keyboard.press('Enter');
  await panes.expectSelected('<b>zed');
  await expect(panes.tree).toBeFocused();
  await panes.row('boss').dblclick();
  await page.keyboard.type('king');
  await panes.row('fly').click();
  await panes.expectOutline('foes .bat ..fly .king');
  await panes.expectSelected('fly');
});

test('F2 renames a whole class with those nested in it, in one undo step', async ({ panes, page }) => {
  await panes.row('foes').click();
  await page.keyboard.press('F2');
  await page.keyboard.type('monsters');
  await page.keyboard.press('Enter');
  await panes.expectOutline('hero .idle .walk_1 .walk_2 .walk_10 monsters .bat ..fly .boss');
  await panes.expectSelected('monsters', 'fly', 'boss');
  await page.keyboard.press('ControlOrMeta+z');
  await panes.expectOutline(OUTLINE);
});

test('a new class stays while it is empty, takes sprites and can be removed', async ({
  editor,
  panes,
  page,
}) => {
  await editor.button('New Class').click();
  await page.keyboard.press('Escape');
  await expect(panes.row('New class')).toHaveCount(0);
  await editor.button('New Class').click();
  await page.keyboard.type('extras');
  await page.keyboard.press('Enter');
  await panes.expectOutline('extras foes');
  await panes.row('boss').dragTo(panes.row('extras'));
  await panes.expectOutline('extras .boss foes');
  await panes.row('extras').click();
  await page.keyboard.press('Delete');
  await panes.expectOutline('foes .bat ..fly hero');
});

test('the keyboard works as in the ARIA tree pattern', async ({ panes, page }) => {
  const press = async (keys: string, cursor: string) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
    await expect(panes.tree).toHaveAttribute(
      'aria-activedescendant',
      (await panes.row(cursor).getAttribute('id'))!,
    );
  };
  await panes.tree.focus();
  await press('Home ArrowRight ArrowRight', 'fly');
  await press('ArrowLeft ArrowLeft', 'bat');
  await expect(panes.row('bat')).toHaveAttribute('aria-expanded', 'false');
  await press('ArrowDown *', 'boss');
  await expect(panes.row('bat')).toHaveAttribute('aria-expanded', 'true');
  await press('w a l k _ 2', 'walk_2');
  await press('Shift+ArrowUp', 'walk_1');
  await press('ControlOrMeta+ArrowUp ControlOrMeta+ArrowUp ControlOrMeta+ArrowUp Space', 'boss');
  await panes.expectSelected('boss', 'walk_1', 'walk_2');
  await press('End', 'twin');
  await press('ArrowLeft Enter', 'ui');
  await expect(panes.row('twin')).toHaveCount(0);
});

test('context menus act on sprites and on classes, by pointer and by key', async ({
  panes,
  canvas,
  page,
}) => {
  await panes.row('hero').click({ button: 'right' });
  await canvas.choose('Pin');
  await expect(panes.row('walk_2')).toHaveAccessibleDescription('Pinned');
  await expect(panes.row('boss')).toHaveAccessibleDescription('');
  await panes.row('boss').click();
  await panes.editor.pressMenuKey();
  await canvas.choose('Remove selected sprites');
  await panes.expectOutline('foes .bat ..fly hero');
  await panes.row('bat').click({ button: 'right' });
  await canvas.choose('New Nested Class');
  await page.keyboard.type('small');
  await page.keyboard.press('Enter');
  await panes.expectOutline('foes .bat ..small ..fly hero');
});
