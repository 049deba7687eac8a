import { rmSync } from 'node:fs';
import type { Pixels } from '../../src/core/pixels/pixels';
import { rect } from '../../src/core/testing/rect';
import {
  colorAt,
  differenceOf,
  GREEN,
  pattern,
  picture,
  RED,
  withMargin,
} from '../../src/engine/testing/pictures';
import { Canvas } from '../support/canvas';
import { expect, test } from '../support/test';
import { openScene, THREE } from './scenes';

function enlarged(image: Pixels, zoom: number) {
  return picture(image.width * zoom, image.height * zoom, (x, y) =>
    colorAt(image, Math.floor(x / zoom), Math.floor(y / zoom)),
  );
}

function colours({ data }: Pixels) {
  return new Set(new Uint32Array(data.buffer)).size;
}

for (const scale of [1, 1.5]) {
  test(`sprites are drawn crisp over a checkerboard, rotated and extruded, at display scale ${scale}`, async ({
    folder,
    launch,
  }) => {
    const [upright, turned] = [pattern(12, 8, 1), pattern(10, 6, 2)];
    const sprites = {
      upright: { image: upright, x: 4, y: 4 },
      turned: { image: turned, x: 30, y: 4, rotated: true },
    };
    const settings = { width: 64, height: 48, packing: { rotate: true, extrude: 2 } };
    const { editor, canvas } = await openScene({ folder, launch }, sprites, settings, [
      `--force-device-scale-factor=${scale}`,
    ]);
    const inside = (at: number, side: number) => Math.min(side - 1, Math.max(0, at - 2));
    const extruded = picture(16, 12, (x, y) => colorAt(upright, inside(x, 12), inside(y, 8)));
    const clockwise = picture(6, 10, (x, y) => colorAt(turned, y, 5 - x));
    await editor.menu('View', 'Zoom to 100%');
    for (const zoom of [1, 2, 3]) {
      await expect(canvas.status).toContainText(`${zoom}00%`);
      expect(
        differenceOf(await canvas.screenshot(rect(2, 2, 16, 12)), enlarged(extruded, zoom)),
      ).toBeUndefined();
      expect(
        differenceOf(await canvas.screenshot(rect(30, 4, 6, 10)), enlarged(clockwise, zoom)),
      ).toBeUndefined();
      await editor.button('Zoom In').click();
    }
    const empty = rect(0, 24, 64, 24);
    expect(await canvas.count('--checker-light', empty)).toBeGreaterThan(0);
    expect(colours(await canvas.screenshot(empty))).toBe(2);
  });
}

test('a right click on the sheet opens Properties, and Save redraws it in its new colour and size', async ({
  folder,
  launch,
}) => {
  const { editor, canvas, page } = await openScene({ folder, launch }, THREE);
  await canvas.click(100, 150, { button: 'right' });
  await canvas.choose('Properties…');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Width', { exact: true }).fill('220');
  await dialog.getByRole('textbox', { name: 'Background color', exact: true }).fill('#102030');
  await editor.button('Save').click();
  await expect(canvas.status).toContainText('220 × 192');
  expect(await canvas.colorAt(219, 40)).toEqual([16, 32, 48, 255]);
  expect(await canvas.count('--surface-sunken', rect(230, 40, 1))).toBeGreaterThan(0);
  expect(await canvas.colorAt(30, 30)).toEqual(RED);
});

test('missing sprites, overlaps and sprites outside the page are marked, and the hover label says why', async ({
  folder,
  launch,
}) => {
  const sprites = {
    ...THREE,
    green: { ...THREE.green, pinned: true },
    over: { image: pattern(16, 16), x: 44, y: 44 },
    out: { image: pattern(16, 16, 1), x: 248, y: 20 },
  };
  const { canvas } = await openScene({ folder, launch }, sprites);
  expect(await canvas.count('--warning', rect(44, 44, 16))).toBeGreaterThan(0);
  expect(await canvas.count('--error', rect(248, 20, 16))).toBeGreaterThan(0);
  expect(await canvas.count('--error', rect(120, 70, 24, 16))).toBe(0);
  await canvas.moveTo(250, 30);
  await expect(canvas.label).toContainText('reaches outside its 256×192 page');
  await canvas.moveTo(195, 140);
  await expect(canvas.label).toHaveText('art/blue 16×24');

  rmSync(`${folder}/art/green.png`);
  await expect.poll(() => canvas.count('--error', rect(120, 70, 24, 16))).toBeGreaterThan(0);
  expect(await canvas.colorAt(132, 80)).not.toEqual(GREEN);
});

test('outlines, trim boxes, pivots, names, the pixel grid and the backdrop are toggled, and remembered', async ({
  folder,
  launch,
}) => {
  const red = { image: withMargin(picture(32, 32, RED), 8, 8), x: 20, y: 20, pivot: { x: 0.5, y: 0.4 } };
  const { editor, canvas, path } = await openScene({ folder, launch }, { ...THREE, red });
  await editor.menu('View', 'Backdrop', 'Magenta Backdrop');
  await expect.poll(() => canvas.colorAt(100, 150)).toEqual([255, 0, 255, 255]);
  const marks = [
    ['Show Names', rect(22, 46, 10, 4)],
    ['Show Outlines', rect(20, 26, 4)],
    ['Show Trim Boxes', rect(10, 20, 6, 16)],
    ['Show Pivots', rect(34, 29, 4)],
  ] as const;
  for (const [label, area] of marks) {
    expect(colours(await canvas.screenshot(area)), `before ${label}`).toBe(1);
    await editor.button('Display Options').click();
    await canvas.choose(label);
    expect(colours(await canvas.screenshot(area)), `after ${label}`).toBeGreaterThan(1);
  }

  await canvas.click(130, 75);
  await editor.menu('View', 'Zoom to Selection');
  await expect(canvas.status).toContainText('1600%');
  const close = rect(130, 72, 4);
  expect(colours(await canvas.screenshot(close))).toBe(2);
  await editor.menu('View', 'Show Pixel Grid');
  await expect.poll(async () => colours(await canvas.screenshot(close))).toBe(1);

  await editor.app.quit();
  await editor.app.exited;
  const next = new Canvas(await launch({ args: [path] }));
  await next.surface.waitFor();
  await expect(next.status).toContainText('1600%');
  await next.editor.menu('View', 'Zoom to Fit');
  expect(await next.colorAt(100, 150)).toEqual([255, 0, 255, 255]);
  expect(colours(await next.screenshot(marks[1][1]))).toBeGreaterThan(1);
});
