import { expect, test, type Page } from '@playwright/test';
import { openPage, ORIGIN } from './support/browser';
import { BOARD, expectBoard, place, STILL_CELLS } from './support/cells';
import { exportScene, SPRITES } from './support/scene';

const cells = place(STILL_CELLS);

/** Moves the elements of the preview page onto the board, so that the page is tested along with the rules. */
async function expectDrawn(page: Page, folder: string, file: string, density: number) {
  await openPage(page, folder);
  await page.goto(`${ORIGIN}/assets/${file}`);
  await expect(page.locator('figure')).toHaveCount(SPRITES.size);
  const sizes = await page.evaluate((cells) => {
    const elements = cells.map(({ sprite, x, y }) => {
      const [element] = document.getElementsByClassName(
        sprite.replaceAll(' ', '-'),
      ) as HTMLCollectionOf<HTMLElement>;
      Object.assign(element.style, { position: 'absolute', left: `${x}px`, top: `${y}px` });
      return element;
    });
    document.body.replaceChildren(...elements);
    document.body.style.background = 'black';
    return elements.map(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]);
  }, cells);
  expect(sizes).toEqual([...SPRITES.values()].map(({ width, height }) => [width, height]));
  expectBoard(await page.screenshot(), cells, { origin: 0, pivots: false }, density);
}

test.use({ viewport: BOARD });

test('a browser draws each CSS class as its source', async ({ page }) => {
  await expectDrawn(page, exportScene('css'), 'sheet.html', 1);
});

test.describe('on a dense screen', () => {
  test.use({ deviceScaleFactor: 2 });

  test('a browser draws a 2× variant at the size of the sources', async ({ page }) => {
    await expectDrawn(page, exportScene('css', { scales: '2' }), 'sheet@2x.html', 2);
  });
});
