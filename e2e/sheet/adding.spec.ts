import { existsSync } from 'node:fs';
import sharp from 'sharp';
import { BLUE, GREEN, pattern, picture, pngBytes, RED, writeFiles } from '../../src/engine/testing/pictures';
import { Canvas } from '../support/canvas';
import { writePlacedProject } from '../support/placed-project';
import { expect, test, writeSprites } from '../support/test';
import {
  addFiles,
  addFolder,
  expectSprites,
  newSheet,
  optionsOf,
  propertyOf,
  setProperties,
  showPanel,
  statusOf,
  treeRow,
} from '../support/workspace';

test('an added image of any type is drawn and selected, and shows its properties', async ({
  editor,
  folder,
}) => {
  await newSheet(editor, { Width: 256, Height: 256 });
  const canvas = new Canvas(editor);
  const types = ['png', 'jpeg', 'webp', 'gif', 'avif', 'tiff', 'svg'] as const;
  for (const [at, type] of types.entries()) {
    const width = 24 + at;
    const bytes =
      type === 'svg'
        ? `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="20"><rect width="99" height="99" fill="red"/></svg>`
        : await sharp(pngBytes(picture(width, 20, RED)))
            .toFormat(type)
            .toBuffer();
    await addFiles(
      editor,
      `${writeFiles(`${folder}/props`, { [`as-${type}.${type}`]: bytes })}/as-${type}.${type}`,
    );
    await expectSprites(editor, at + 1);
    await expect(treeRow(editor, `as-${type}`)).toHaveAttribute('aria-selected', 'true');
    await expect(statusOf(editor)).toContainText('1 selected');
    await expect(propertyOf(editor, 'Class')).toHaveValue('props');
    await expect(propertyOf(editor, 'Subclass')).toHaveValue(`as-${type}`);
    await expect(propertyOf(editor, 'Width')).toHaveValue(String(width));
    await expect(editor.button('Remove selected sprites')).toBeEnabled();
    const [x, y] = await Promise.all(
      ['X', 'Y'].map(async (label) => Number(await propertyOf(editor, label).inputValue())),
    );
    const [red, green, blue] = await canvas.colorAt(x + 10, y + 10);
    expect(red - Math.max(green, blue), type).toBeGreaterThan(150);
  }
});

test('a folder loads whole but for its bad files, which are listed with the cause', async ({
  editor,
  folder,
}) => {
  writeSprites(folder, ['hero/walk.png', 'hero/deep/idle.png', 'coin.png']);
  writeFiles(folder, {
    'cut.png': pngBytes(pattern(32, 32)).subarray(0, 60),
    'empty.png': '',
    'notes.txt': 'x',
  });
  await newSheet(editor);
  await addFolder(editor, folder);
  await expectSprites(editor, 3);
  await expect(statusOf(editor)).toContainText('3 selected');
  for (const name of ['walk', 'idle', 'coin'])
    await expect(treeRow(editor, name)).toHaveAttribute('aria-selected', 'true');
  await expect(propertyOf(editor, 'Subclass')).toHaveValue('');
  await expect(editor.button('Remove selected sprites')).toBeEnabled();
  const report = editor.page.getByRole('alert').filter({ hasText: '2 files could not be read' });
  await expect(report.getByRole('listitem')).toHaveText([
    /cut\.png: .*(short|truncated)/,
    /empty\.png: .*empty/,
  ]);

  await editor.page.keyboard.press('Escape');
  await expect(statusOf(editor)).toContainText('0 selected');
  await expect(report).toBeVisible();
  await editor.page.keyboard.press('Escape');
  await expect(report).toBeHidden();
  await addFolder(editor, `${folder}/hero`);
  await expect(statusOf(editor)).toContainText('3 sprites, 2 selected');
});

test('an import shows its progress, and Cancel leaves the sheet as it was', async ({ editor, folder }) => {
  // Files of the same bytes are decoded once, too soon for any progress, so each ends in its own number.
  const big = pngBytes(picture(1024, 1024, RED));
  const files = Array.from({ length: 200 }, (_, at) => [`${at}.png`, Buffer.concat([big, Buffer.of(at)])]);
  writeFiles(folder, Object.fromEntries(files));
  await newSheet(editor);
  // Pressed from within the page, so that the import cannot end before the click arrives.
  const watcher = await editor.page.locator('sp-toasts').evaluateHandle(({ shadowRoot }) => ({
    cancelled: new Promise((done) => {
      new MutationObserver(() => {
        const bar = shadowRoot!.querySelector('progress');
        if (bar?.max !== 200) return;
        shadowRoot!.querySelector('button')!.click();
        done([bar.ariaLabel, shadowRoot!.querySelector('button')!.textContent.trim()]);
      }).observe(shadowRoot!, { childList: true, subtree: true, attributes: true });
    }),
  }));
  await addFolder(editor, folder);
  expect(await watcher.evaluate(({ cancelled }) => cancelled)).toEqual(['Importing', 'Cancel']);
  await expect(editor.page.getByRole('progressbar')).toHaveCount(0);
  await addFiles(editor, `${folder}/0.png`);
  await expectSprites(editor, 1);
  await showPanel(editor, 'History');
  await expect(optionsOf(editor, 'Steps')).toHaveText(['New sheet', 'Add 1 sprite']);
});

test('a drop makes a sheet that fits on the empty workspace, and adds to an open one', async ({
  editor,
  folder,
}) => {
  await editor.drop([writeSprites(`${folder}/tiles`, ['a.png', 'b.png', 'c.png', 'd.png'])]);
  await expectSprites(editor, 4);
  await expect(statusOf(editor)).toContainText('66 × 66');
  await expect.poll(() => editor.title()).toContain('tiles');
  await editor.drop([
    `${writeSprites(`${folder}/more`, ['e.png'], 8)}/e.png`,
    writeSprites(`${folder}/ui`, ['f.png'], 9),
  ]);
  await expectSprites(editor, 6);
  await expect(statusOf(editor)).toContainText('2 selected');
});

test('adding moves nothing with auto-arrange off, and everything with it on', async ({ launch, folder }) => {
  const project = await writePlacedProject(folder, { a: { image: picture(20, 20, RED), x: 200, y: 40 } });
  const extra = writeFiles(`${folder}/extra`, {
    'b.png': picture(20, 20, BLUE),
    'c.png': picture(30, 20, GREEN),
    'd.png': pattern(100, 100),
  });
  const editor = await launch({ args: [project] });
  const canvas = await new Canvas(editor).ready();
  await addFiles(editor, `${extra}/b.png`, `${extra}/c.png`);
  await expectSprites(editor, 3);
  expect(await canvas.savedPlaces(project)).toEqual({ a: [200, 40, 0], b: [222, 40, 0], c: [0, 62, 0] });

  await editor.page.getByRole('checkbox', { name: 'Auto-arrange sprites' }).check();
  const arranged = await canvas.savedPlaces(project);
  expect(Object.values(arranged)).toContainEqual([0, 0, 0]);
  await addFiles(editor, `${extra}/d.png`);
  await expectSprites(editor, 4);
  const { d, ...others } = await canvas.savedPlaces(project);
  expect(d).toEqual([0, 0, 0]);
  expect(others).not.toEqual(arranged);
});

test('Remove and Delete take sprites out of both views and leave their files', async ({ launch, folder }) => {
  const setups = {
    a: { image: picture(20, 20, RED), x: 0, y: 0 },
    b: { image: picture(20, 20, BLUE), x: 40, y: 0 },
    c: { image: pattern(9, 9), x: 80, y: 0 },
  };
  const editor = await launch({
    args: [await writePlacedProject(folder, setups, { background: { r: 0, g: 255, b: 0, a: 255 } })],
  });
  const canvas = await new Canvas(editor).ready();
  const removals = [
    ['a', 10, () => editor.button('Remove selected sprites').click()],
    ['b', 50, () => editor.page.keyboard.press('Delete')],
  ] as const;
  for (const [name, x, remove] of removals) {
    await canvas.click(x, 10);
    await expect(treeRow(editor, name)).toBeVisible();
    await remove();
    await expect(treeRow(editor, name)).toHaveCount(0);
    await expect(propertyOf(editor, 'Subclass')).toHaveValue('');
    await expect(editor.button('Remove selected sprites')).toBeDisabled();
    await canvas.moveTo(200, 150);
    expect(await canvas.colorAt(x, 10)).toEqual(GREEN);
    expect(existsSync(`${folder}/art/${name}.png`)).toBe(true);
  }
});

test('Undo and Redo walk through every change, and the History panel jumps to any', async ({
  editor,
  folder,
}) => {
  const { page } = editor;
  const state = async () => {
    await expect(statusOf(editor)).toHaveAttribute('aria-busy', 'false');
    const status = await statusOf(editor).locator('span').allTextContents();
    return [
      status[0],
      status[2].split(',')[0],
      status[3],
      await page.getByRole('checkbox', { name: 'Snap to sprites' }).isChecked(),
    ];
  };
  await newSheet(editor, { Width: 128, Height: 128 });
  await showPanel(editor, 'History');
  const changes = [
    () => addFolder(editor, writeSprites(folder, ['a.png', 'b.png', 'c.png'])),
    () => setProperties(editor, { Padding: 6, Width: 200 }),
    () => editor.menu('Spritesheet', 'Crop'),
    () => page.getByRole('checkbox', { name: 'Snap to sprites' }).click(),
    () => editor.button('Remove selected sprites').click(),
  ];
  const states = [await state()];
  for (const change of changes) {
    await change();
    await expect(optionsOf(editor, 'Steps')).toHaveCount(states.length + 1);
    states.push(await state());
    expect(states.at(-1)).not.toEqual(states.at(-2));
  }
  for (const earlier of states.toReversed().slice(1)) {
    await page.keyboard.press('ControlOrMeta+z');
    await expect.poll(state).toEqual(earlier);
  }
  await editor.menu('Edit', 'Redo');
  await expect.poll(state).toEqual(states[1]);
  await expect(statusOf(editor)).toContainText('3 selected');
  await optionsOf(editor, 'Steps').filter({ hasText: 'Crop' }).click();
  await expect.poll(state).toEqual(states[3]);
});
