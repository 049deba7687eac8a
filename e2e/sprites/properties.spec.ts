import { expect } from '@playwright/test';
import { differenceOf } from '../../src/engine/testing/pictures';
import { OUTLINE, pictureOf, pointIn, test } from './shared-sheet';

const BLANK = { Class: '', Subclass: '', X: '', Y: '', Width: '', Height: '' };

test('one sprite shows its preview, names, position and size; several leave the fields blank', async ({
  panes,
}) => {
  await panes.expectFields(BLANK);
  await panes.row('idle').click();
  await panes.expectFields({ Class: 'hero', Subclass: 'idle', X: 60, Y: 0, Width: 32, Height: 40 });
  await expect(panes.properties.getByRole('img', { name: 'Preview of hero/idle' })).toBeVisible();
  await expect(panes.properties.getByText('Trimmed to 20×20, offset 4, 6')).toBeVisible();
  await expect(panes.properties.getByRole('definition')).toHaveText(['1 of 1', 'hero/idle', 'idle.png']);
  for (const name of Object.keys(BLANK)) await expect(panes.field(name)).toBeInViewport({ ratio: 1 });
  await panes.row('boss').click({ modifiers: ['ControlOrMeta'] });
  await panes.expectFields(BLANK);
});

test('typing X or Y moves the sprite at once, in one undo step', async ({ panes, canvas, page }) => {
  const color = await canvas.colorAt(160, 10);
  await panes.row('walk_10').click();
  await panes.field('X').selectText();
  await page.keyboard.type('215');
  expect(await canvas.colorAt(225, 10)).toEqual(color);
  await panes.field('Y').press('Shift+ArrowUp');
  expect(await canvas.colorAt(225, 20)).toEqual(color);
  await panes.enter('Y', 'low');
  await expect(panes.field('Y')).toHaveAccessibleDescription('Enter a whole number.');
  await panes.expectFields({ X: 215, Y: 10 });
  await test.step('Escape, or a value that is refused in the end, leaves none of its digits behind', async () => {
    await panes.field('X').selectText();
    await page.keyboard.type('10');
    await page.keyboard.press('ArrowUp');
    await panes.expectFields({ X: 11 });
    await page.keyboard.press('Escape');
    await panes.expectFields({ X: 215 });
    await panes.field('X').selectText();
    await page.keyboard.type('99x');
    await page.keyboard.press('Enter');
    await panes.expectFields({ X: 215 });
  });
  await panes.tree.press('ControlOrMeta+z');
  await panes.expectFields({ X: 215, Y: 0 });
  await panes.tree.press('ControlOrMeta+z');
  await panes.expectFields({ X: 150, Y: 0 });
});

test('X and Y follow a drag on the canvas', async ({ panes, canvas, page }) => {
  await canvas.grab(pointIn('walk_10'), [140, 17]);
  await panes.expectFields({ X: 130, Y: 7 });
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await panes.expectFields({ X: 150, Y: 0 });
});

test('under auto-arrange X and Y are read-only unless pinned, and a button turns it off', async ({
  panes,
  canvas,
  page,
}) => {
  const autoArrange = page.getByRole('checkbox', { name: 'Auto-arrange sprites' });
  await autoArrange.check();
  await canvas.ready();
  await panes.row('boss').click();
  for (const name of ['X', 'Y']) await expect(panes.field(name)).not.toBeEditable();
  await panes.field('X').press('Backspace');
  await panes.expectSelected('boss');
  await panes.properties.getByRole('checkbox', { name: 'Pin' }).check();
  await panes.enter('X', '230');
  await canvas.ready();
  await panes.expectFields({ X: 230 });
  await panes.row('idle').click();
  await panes.properties.getByRole('button', { name: 'Turn it off' }).click();
  await expect(autoArrange).not.toBeChecked();
  await expect(panes.field('X')).toBeEditable();
});

test('editing the class regroups the sprite and the subclass relabels it; the canvas stays', async ({
  panes,
  canvas,
}) => {
  await panes.row('boss').click();
  const before = await pictureOf(canvas);
  await panes.enter('Class', 'hero');
  await panes.expectOutline('foes .bat ..fly hero .boss .idle');
  await panes.enter('Subclass', 'king');
  await panes.expectOutline('foes .bat ..fly hero .idle .king');
  await panes.enter('Class', 'world/royal');
  await expect(panes.row('royal')).toBeInViewport();
  await expect(panes.row('king')).toHaveAttribute('aria-level', '3');
  expect(differenceOf(await pictureOf(canvas), before)).toBeUndefined();
});

test('a blank or taken name shows an error at the field and the old one stays', async ({ panes }) => {
  await panes.row('idle').click();
  for (const [field, text, error] of [
    ['Class', '', 'The class cannot be blank.'],
    ['Subclass', '  ', 'The subclass cannot be blank.'],
    ['Subclass', 'walk_1', 'There is already a sprite hero/walk_1.'],
  ]) {
    await panes.enter(field, text);
    await expect(panes.field(field)).toHaveAccessibleDescription(error);
    await panes.expectFields({ Class: 'hero', Subclass: 'idle' });
  }
  await panes.expectOutline(OUTLINE);
  await panes.tree.press('ControlOrMeta+z');
  await expect(panes.tree, 'with nothing to undo, Undo does not go back into the field').toBeFocused();
});

test('a name that is being typed goes to its own sprite when another is clicked', async ({ panes }) => {
  await panes.row('idle').click();
  await panes.field('Subclass').fill('at_rest');
  await panes.row('boss').click();
  await panes.expectOutline('foes .bat ..fly .boss hero .at_rest');
  await panes.expectFields({ Subclass: 'boss' });

  await panes.field('Subclass').fill('');
  await panes.row('fly').click();
  await expect(panes.editor.page.getByRole('alert')).toContainText('The subclass cannot be blank.');
  await panes.editor.button('Dismiss').click();
});

test('in a text field Undo, Select All and Delete act on the text', async ({
  editor,
  panes,
  canvas,
  page,
}) => {
  const field = panes.field('Subclass');
  await panes.row('idle').click();
  await panes.enter('X', '200');
  await field.click();
  for (const [selectAll, undo] of [
    [() => page.keyboard.press('ControlOrMeta+a'), () => page.keyboard.press('ControlOrMeta+z')],
    [() => editor.menu('Edit', 'Select All'), () => editor.menu('Edit', 'Undo')],
  ]) {
    await page.keyboard.press('End');
    await selectAll();
    await expect(field).toHaveJSProperty('selectionStart', 0);
    await page.keyboard.press('Delete');
    await expect(field).toHaveValue('');
    await undo();
    await panes.expectFields({ Subclass: 'idle', X: 200 });
  }
  await expect(canvas.status).toContainText('88 sprites, 1 selected');
});

test('Trim can be turned off for one sprite', async ({ panes }) => {
  await panes.row('idle').click();
  await panes.properties.getByRole('checkbox', { name: 'Trim' }).uncheck();
  await expect(panes.properties.getByText('Trimmed to')).toBeHidden();
  await panes.expectFields({ Width: 32, Height: 40 });
});

test('a merged duplicate says so, and Separate gives it a rectangle of its own', async ({
  editor,
  panes,
  canvas,
}) => {
  const position = async () => [await panes.field('X').inputValue(), await panes.field('Y').inputValue()];
  await panes.tree.press('End');
  await expect(panes.properties.getByText('Shares its rectangle with ui/panel.')).toBeVisible();
  const shared = await position();
  await editor.button('Separate').click();
  await canvas.ready();
  expect(await position()).not.toEqual(shared);
  await editor.button('Allow Merging').click();
  await editor.menu('Spritesheet', 'Arrange Now');
  await expect(panes.properties.getByText('Shares its rectangle with ui/panel.')).toBeVisible();
});

test('Ctrl+Alt in a text field is AltGr, and runs no command', async ({ editor, panes, page }) => {
  await panes.row('idle').click();
  await panes.field('Subclass').press('Control+Alt+3');
  await editor.painted();
  await expect(page.getByRole('tab', { name: 'History' })).toHaveAttribute('aria-selected', 'false');
});
