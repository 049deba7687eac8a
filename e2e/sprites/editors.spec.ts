import { expect, type Locator } from '@playwright/test';
import type { SpritePanes } from '../support/sprite-panes';
import { test } from './shared-sheet';

/** Moves the pointer to a pixel of the 20×20 image in the open editor. */
async function pointAt(panes: SpritePanes, x: number, y: number) {
  const box = (await panes.properties.locator('.frame').boundingBox())!;
  await panes.editor.page.mouse.move(box.x + (x / 20) * box.width, box.y + (y / 20) * box.height, {
    steps: 3,
  });
}

async function grab(handle: Locator) {
  await handle.hover();
  await handle.page().mouse.down();
}

const pivot = (x: number | '', y: number | '') => ({ 'Pivot X': x, 'Pivot Y': y });

test('dragging the pivot is one undo step, and Escape cancels it', async ({ panes, page }) => {
  const handle = page.getByRole('application', { name: 'Pivot point' });
  await panes.row('boss').click();
  await panes.tab('Pivot').click();
  await panes.expectFields(pivot('', ''));
  await grab(handle);
  await pointAt(panes, 3.2, 16.8);
  await panes.expectFields(pivot(3, 17));
  await pointAt(panes, 5, 26);
  await page.mouse.up();
  await panes.expectFields(pivot(5, 20));
  await grab(handle);
  await pointAt(panes, 12, 2);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await panes.expectFields(pivot(5, 20));
  await page.keyboard.press('ControlOrMeta+z');
  await panes.expectFields(pivot('', ''));
});

test('a pivot is chosen, typed, nudged and cleared in pixels of the untrimmed image', async ({
  editor,
  panes,
  page,
}) => {
  await panes.row('idle').click();
  await panes.tab('Pivot').click();
  await editor.button('Bottom center').click();
  // Delete on a preset is not meant for the sprite.
  await page.keyboard.press('Delete');
  await panes.expectFields(pivot(16, 40));
  await panes.enter('Pivot X', '32');
  await expect(editor.button('Bottom right')).toHaveAttribute('aria-pressed', 'true');
  await panes.enter('Pivot Y', 'up');
  await expect(panes.field('Pivot Y')).toHaveAccessibleDescription('Enter a number.');
  await page.getByRole('application', { name: 'Pivot point' }).press('ArrowLeft');
  await page.keyboard.press('Shift+ArrowUp');
  await panes.expectFields(pivot(31, 30));
  await editor.button('Clear Pivot').click();
  await panes.expectFields(pivot('', ''));
});

test('nine-slice guides are dragged, typed and nudged, and cannot cross', async ({ editor, panes, page }) => {
  await panes.row('boss').click();
  await panes.tab('Nine-slice').click();
  await grab(page.getByRole('slider', { name: 'Right guide' }));
  await pointAt(panes, 14, 10);
  await page.mouse.up();
  await grab(page.getByRole('slider', { name: 'Left guide' }));
  await pointAt(panes, 19, 10);
  await panes.expectFields({ Left: 14, Right: 6 });
  await page.mouse.up();
  await page.keyboard.press('ControlOrMeta+z');
  await panes.expectFields({ Left: 0, Right: 6 });
  await panes.enter('Top', '5');
  await panes.enter('Bottom', '16');
  await expect(panes.field('Bottom')).toHaveAccessibleDescription(/taller than the image, 20 px/);
  await page.getByRole('slider', { name: 'Bottom guide' }).press('ArrowUp');
  await panes.expectFields({ Left: 0, Top: 5, Right: 6, Bottom: 1 });
  await editor.button('Clear Borders').click();
  await panes.expectFields({ Left: 0, Top: 0, Right: 0, Bottom: 0 });
});

test('the nine-slice preview resizes, and its corners keep their pixels', async ({ panes, page }) => {
  const preview = page.getByRole('img', { name: 'Stretched preview' });
  const corner = () =>
    preview.evaluate((canvas: HTMLCanvasElement) =>
      [...canvas.getContext('2d')!.getImageData(canvas.width - 6, canvas.height - 6, 6, 6).data].join(),
    );
  await panes.row('boss').click();
  await panes.tab('Nine-slice').click();
  for (const edge of ['Right', 'Bottom']) await panes.enter(edge, '6');
  const [before, box] = [await corner(), (await preview.boundingBox())!];
  expect(new Set(before.split(',')).size).toBeGreaterThan(4);
  await grab(page.getByRole('application', { name: 'Resize the preview' }));
  await page.mouse.move(box.x + box.width / 2, box.y + box.height - 20);
  await page.mouse.up();
  expect((await preview.boundingBox())!.width).toBeLessThan(box.width * 0.6);
  expect(await corner()).toBe(before);
});

test('a sprite that becomes a nine-slice is no longer trimmed, and typing goes on', async ({
  panes,
  canvas,
  page,
}) => {
  await panes.row('idle').click();
  await panes.tab('Nine-slice').click();
  await panes.field('Left').fill('1');
  await canvas.ready();
  await page.keyboard.type('2');
  await panes.expectFields({ Left: 12 });
  await panes.tab('Details').click();
  await expect(panes.properties.getByText('Trimmed to')).toBeHidden();
  await expect(panes.properties.getByRole('checkbox', { name: 'Trim' })).toBeDisabled();
});
