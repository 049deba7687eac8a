import { expect, test } from '@playwright/test';
import { readPng } from '../src/engine/testing/pictures';
import { dotSize, SCALES, SPRITES } from './support/art';
import { openPage, ORIGIN } from './support/browser';
import { boardOf, expectBoard, STILL_CELLS, TOP_LEFT } from './support/cells';
import { exportScene } from './support/scene';

// Every variant is laid out at the size of the sources.
const { cells, ...viewport } = boardOf(STILL_CELLS, 1);

for (const scale of SCALES) {
  test.describe(`on a screen of density ${scale}`, () => {
    test.use({ viewport, deviceScaleFactor: scale });

    test('a browser draws each CSS class as its source, from several pages', async ({ page }) => {
      const { folder, name } = exportScene('css', scale);
      await openPage(page, `${folder}/out`);
      await page.goto(`${ORIGIN}/assets/${name}.html`);
      await expect(page.locator('figure')).toHaveCount(SPRITES.size);
      // The elements of the preview page go onto the board, so that the page is tested along with the rules.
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
      expect(sizes).toEqual(
        [...SPRITES.values()].map(({ width, height }) => [width * dotSize(1), height * dotSize(1)]),
      );
      expectBoard(readPng(await page.screenshot()), STILL_CELLS, scale, { origin: TOP_LEFT, pivots: false });
    });
  });
}
