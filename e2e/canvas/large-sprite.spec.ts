import { rect } from '../../src/core/testing/rect';
import { colorAt, differenceOf, picture, readPng } from '../../src/engine/testing/pictures';
import { expect, test } from '../support/test';
import { treeRow } from '../support/workspace';
import { openScene } from './scenes';

const [WIDTH, HEIGHT] = [3072, 2048];

test('a large sprite is shown from parts of the size shown, and exactly when magnified', async ({
  folder,
  launch,
}) => {
  const image = picture(WIDTH, HEIGHT, (x, y) => [x & 255, y & 255, (x >> 8) * 16 + (y >> 8), 255]);
  const { editor, canvas, page } = await openScene(
    { folder, launch },
    { world: { image } },
    { width: WIDTH, height: HEIGHT },
  );
  await treeRow(editor, 'world').click();
  await page.getByRole('tab', { name: 'Pivot' }).click();
  const preview = page.locator('sp-sprite-stage canvas');
  const pixelsHeld = () => preview.evaluate(({ width, height }: HTMLCanvasElement) => width * height);
  await expect.poll(pixelsHeld).toBe((WIDTH / 8) * (HEIGHT / 8));

  await test.step('the pivot editor at 100% has the middle of the image', async () => {
    const zoom = page.locator('sp-sprite-stage .zoom');
    while (!(await zoom.innerText()).includes('100%')) await editor.button('Magnify').click();
    await expect(async () => {
      const { data, left, top } = await preview.evaluate((it: HTMLCanvasElement) => ({
        data: it.toDataURL().split(',')[1],
        left: it.offsetLeft,
        top: it.offsetTop,
      }));
      const held = readPng(Buffer.from(data, 'base64'));
      expect(Math.max(held.width, held.height)).toBeLessThanOrEqual(1024);
      expect(colorAt(held, WIDTH / 2 + 5 - left, HEIGHT / 2 + 7 - top)).toEqual(
        colorAt(image, WIDTH / 2 + 5, HEIGHT / 2 + 7),
      );
    }).toPass();
  });

  await test.step('the canvas at 100% is exact across the edges of its tiles', async () => {
    await page.keyboard.press('ControlOrMeta+1');
    const area = rect(WIDTH / 2 - 40, HEIGHT / 2 - 40, 80, 80);
    const wanted = picture(80, 80, (x, y) => colorAt(image, area.x + x, area.y + y));
    await expect.poll(async () => differenceOf(await canvas.screenshot(area), wanted)).toBeUndefined();
  });
});
