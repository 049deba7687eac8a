import { loadProject } from '../../src/engine/project-file';
import { BLUE, GREEN, picture, RED } from '../../src/engine/testing/pictures';
import { Canvas } from '../support/canvas';
import { writePlacedProject } from '../support/placed-project';
import { expect, test, writeSprites } from '../support/test';
import {
  addFolder,
  dialogOf,
  expectSprites,
  fillDialog,
  newSheet,
  propertyOf,
  setProperties,
  statusOf,
} from '../support/workspace';

test('the empty workspace offers New, Open and a sample, with its views disabled', async ({ editor }) => {
  for (const name of ['New…', 'Open…', 'Open Sample']) await expect(editor.button(name)).toBeEnabled();
  const disabled = [
    editor.page.getByRole('tree'),
    ...['Class', 'Subclass', 'X', 'Y', 'Width', 'Height'].map((label) => propertyOf(editor, label)),
    ...['Add new sprite', 'Add sprites', 'Remove selected sprites'].map((name) => editor.button(name)),
    ...['Auto-arrange sprites', 'Snap to sprites'].map((name) => editor.page.getByRole('checkbox', { name })),
  ];
  for (const control of disabled) {
    await expect(control).toBeVisible();
    await expect(control).toBeDisabled();
  }
});

test('the wizard refuses wrong values at their fields, can be cancelled, and makes the sheet', async ({
  editor,
}) => {
  await editor.menu('File', 'New…');
  const field = (label: string) => dialogOf(editor).getByLabel(label, { exact: true });
  await expect(field('Width')).toHaveValue('2048');
  await expect(field('Shrink to fit')).not.toBeChecked();
  await fillDialog(editor, { Name: ' ', Width: '12.5', Height: 16385, 'Background color': 'blurple' });
  await editor.button('OK').click();
  await expect(field('Name')).toBeFocused();
  await expect(field('Name')).toHaveAccessibleDescription('Enter a name.');
  for (const side of ['Width', 'Height']) await expect(field(side)).toHaveAccessibleDescription(/1 to 16384/);
  await expect(field('Background color')).toHaveAccessibleDescription(/Enter a color/);
  await editor.button('Cancel').click();
  await expect(statusOf(editor)).toHaveText('No sheet open');

  await newSheet(editor, { Name: 'Heroes', Preset: '256 × 256', 'Background color': '#336699' });
  await expect(statusOf(editor)).toContainText('256 × 256');
  await expect.poll(() => editor.title()).toContain('Heroes');
  for (const name of ['Add new sprite', 'Add sprites']) await expect(editor.button(name)).toBeEnabled();
  await expect(editor.page.getByRole('tree')).toBeEnabled();
  await expect(propertyOf(editor, 'Class')).toBeEnabled();
  await expect(editor.button('Remove selected sprites')).toBeDisabled();
  expect(await new Canvas(editor).colorAt(20, 20)).toEqual([0x33, 0x66, 0x99, 255]);
});

test("the wizard's engine and kind of art reach the project", async ({ editor, folder }) => {
  await editor.menu('File', 'New…');
  await dialogOf(editor).getByLabel('Engine').selectOption('tiled');
  await fillDialog(editor, { 'Kind of art': 'Smooth art', 'Background color': '#ff000080' });
  await editor.button('OK').click();
  await editor.willPick(`${folder}/a.spritey`);
  await editor.menu('File', 'Save');
  await expect(async () => {
    expect((await loadProject(`${folder}/a.spritey`)).project).toMatchObject({
      sheets: [
        { background: { r: 255, g: 0, b: 0, a: 128 }, packing: { alpha: 'bleed', extrude: 1, trim: false } },
      ],
      targets: [{ format: 'tiled', resampling: 'smooth', sameLayout: true, stableNames: true }],
    });
  }).toPass();
});

test('Properties opens from the menu and by a right click, and Save redraws the sheet', async ({
  launch,
  folder,
}) => {
  const editor = await launch({
    args: [await writePlacedProject(folder, { a: { image: picture(16, 16, RED) } })],
  });
  const canvas = await new Canvas(editor).ready();
  await setProperties(editor, { Width: 64, Height: 48, 'Background color': 'lime' });
  await expect(statusOf(editor)).toContainText('64 × 48');
  expect(await canvas.colorAt(40, 30)).toEqual(GREEN);

  await canvas.click(40, 30, { button: 'right' });
  await canvas.choose('Properties…');
  await fillDialog(editor, { Width: 100, 'Power of two': true });
  await editor.button('Save').click();
  await expect(dialogOf(editor).getByRole('alert')).toHaveText(/Use 64×32 or 128×64/);
  await editor.button('Cancel').click();
  await editor.menu('Edit', 'Undo');
  await expect(statusOf(editor)).toContainText('256 × 192');
  await expect.poll(async () => (await editor.menuItem('Edit', 'Undo'))?.enabled).toBe(false);
});

test('Crop shifts the sprites together and the status bar follows', async ({ launch, folder }) => {
  const project = await writePlacedProject(folder, {
    a: { image: picture(40, 20, RED), x: 30, y: 50 },
    b: { image: picture(40, 20, BLUE), x: 50, y: 60 },
  });
  const editor = await launch({ args: [project] });
  const canvas = await new Canvas(editor).ready();
  await editor.menu('Spritesheet', 'Crop');
  await canvas.ready();
  await canvas.click(5.5, 4.5);
  // Two sprites of 800 pixels that share 200, on 1,800.
  const zoom = `${Math.round((await canvas.zoom()) * 100)}%`;
  await expect(statusOf(editor).locator('span')).toHaveText([
    '60 × 30',
    '1 page',
    '2 sprites, 1 selected',
    '77.8% covered',
    '7 kB in memory',
    'x 5, y 4',
    zoom,
  ]);
  expect(await canvas.savedPlaces(project)).toEqual({ a: [0, 0, 0], b: [20, 10, 0] });

  await setProperties(editor, { 'Shrink to fit': true });
  await expect.poll(async () => (await editor.menuItem('Spritesheet', 'Crop'))?.enabled).toBe(false);
});

test('what does not fit goes to further pages, with an offer to grow the sheet', async ({
  editor,
  folder,
}) => {
  await newSheet(editor, { Width: 70, Height: 70 });
  await addFolder(
    editor,
    writeSprites(
      folder,
      [...'abcdef'].map((name) => `${name}.png`),
    ),
  );
  await expectSprites(editor, 6);
  await expect(statusOf(editor)).toContainText('2 pages');
  await expect(new Canvas(editor).tab(2)).toBeVisible();
  await expect(new Canvas(editor).tab(2).locator('[data-tip="2 selected sprites"]')).toBeVisible();
  await editor.button('Grow to 140×70').click();
  await expect(statusOf(editor)).toContainText(/140 × 70\s*1 page/);

  await test.step('the canvas follows a selected sprite to its new page, and Undo withdraws the offer', async () => {
    await new Canvas(editor).click(16, 50);
    await setProperties(editor, { Width: 32, Height: 32 });
    await expect(statusOf(editor)).toContainText('6 pages');
    const page = Number.parseInt(await editor.page.getByText(/^\d of 6$/).innerText());
    expect(page).toBeGreaterThan(1);
    await expect(new Canvas(editor).tab(page)).toHaveAttribute('aria-selected', 'true');
    await expect(editor.page.getByRole('alert')).toContainText('6 pages');
    await editor.menu('Edit', 'Undo');
    await expect(statusOf(editor)).toContainText('1 page');
    expect(await editor.page.getByRole('alert').count()).toBe(0);
  });
});

test('a layout by class shows as out of date after a rename, until it is arranged', async ({
  launch,
  folder,
}) => {
  const setups = { a: { image: picture(16, 16, RED) }, b: { image: picture(16, 16, BLUE) } };
  const project = await writePlacedProject(folder, setups, {
    autoArrange: true,
    packing: { layout: 'rows' },
  });
  const editor = await launch({ args: [project] });
  const canvas = await new Canvas(editor).ready();
  const before = await canvas.savedPlaces(project);
  await canvas.click(8, 8);
  await propertyOf(editor, 'Class').fill('zebra');
  await editor.page.keyboard.press('Enter');
  await expect(editor.page.getByText('The layout is out of date')).toBeVisible();
  expect(await canvas.savedPlaces(project)).toEqual(before);
  await editor.menu('Spritesheet', 'Arrange Now');
  await expect(editor.page.getByText('The layout is out of date')).toBeHidden();
  expect(await canvas.savedPlaces(project)).toEqual({ a: [0, 18, 0], b: [0, 0, 0] });
});

test('a search at best effort can be stopped, and keeps a layout', async ({ launch, folder }) => {
  for (let at = 0; at < 1500; at++) writeSprites(folder, [`s${at}.png`], 3 + (at % 41), 3 + (at % 37));
  const editor = await launch({ args: [folder] });
  await expectSprites(editor, 1500);
  // Pressed from within the page, so that the search cannot end before the click arrives.
  const stopped = editor.page.locator('sp-toasts').evaluate(
    ({ shadowRoot }) =>
      new Promise((done) => {
        new MutationObserver(() => {
          const stop = [...shadowRoot!.querySelectorAll('button')].find(
            (it) => it.textContent.trim() === 'Stop',
          );
          stop?.click();
          if (stop) done(shadowRoot!.querySelector('progress')?.ariaLabel);
        }).observe(shadowRoot!, { childList: true, subtree: true });
      }),
  );
  await setProperties(editor, { Effort: 'Best' });
  expect(await stopped).toBe('Arranging');
  await expectSprites(editor, 1500);
  await expect(statusOf(editor)).toContainText(/1 page.*[78]\d\.\d% covered/s);
  await expect(editor.page.getByRole('tab', { name: 'Problems', exact: true })).toBeVisible();
});
