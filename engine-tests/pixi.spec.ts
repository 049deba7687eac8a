import { expect, test, type Page } from '@playwright/test';
import { readFrames } from '../src/engine/testing/exported-sheet';
import { bytesOf, openPage } from './support/browser';
import { BOARD, expectBoard, place, PLAYED_CELLS, STILL_CELLS, STRETCHED_CELL } from './support/cells';
import { exportScene } from './support/scene';

declare const PIXI: typeof import('pixi.js');

const cells = place([...STILL_CELLS, ...PLAYED_CELLS, STRETCHED_CELL]);

async function expectDrawn(page: Page, folder: string, file: string) {
  await openPage(page, folder, 'pixi.js/dist/pixi.js');
  const image = await page.evaluate(
    async ({ cells, board, file }) => {
      PIXI.TextureSource.defaultOptions.scaleMode = 'nearest';
      const renderer = await PIXI.autoDetectRenderer({ ...board, preference: 'webgl', antialias: false });
      const sheet = await PIXI.Assets.load({
        src: `/assets/${file}`,
        data: { textureOptions: { scaleMode: 'nearest' } },
      });
      const animations = Object.assign({}, ...[sheet, ...sheet.linkedSheets].map((one) => one.animations));
      const stage = new PIXI.Container();
      for (const { sprite, play, stretch, x, y } of cells) {
        let shown;
        if (play) {
          shown = new PIXI.AnimatedSprite({
            textures: animations[play.name],
            autoUpdate: false,
            updateAnchor: true,
          });
          shown.play();
          for (let step = 0; step < play.step; step++) shown.update({ deltaTime: 1 });
        } else if (stretch)
          shown = new PIXI.NineSliceSprite({ texture: PIXI.Assets.get(sprite), ...stretch });
        else shown = PIXI.Sprite.from(sprite);
        stage.addChild(shown).position.set(x, y);
      }
      renderer.render(stage);
      return renderer.canvas.toDataURL();
    },
    { cells, board: BOARD, file },
  );
  expectBoard(bytesOf(image), cells, { origin: 0, pivots: true });
}

test('PixiJS draws trimmed, rotated, merged, pivoted, sliced and animated sprites from linked pages', async ({
  page,
}) => {
  const folder = exportScene('pixi', { rotate: true });
  const frames = readFrames(`${folder}/sheet-0.json`);
  expect(frames.get('props/pole')).toMatchObject({ rotated: true, trimmed: true });
  expect(frames.get('items/coin')!.frame).toEqual(frames.get('items/coin copy')!.frame);
  await expectDrawn(page, folder, 'sheet-1.json');
});

test('PixiJS draws a 2× variant at the size of the sources', async ({ page }) => {
  await expectDrawn(page, exportScene('pixi', { scales: '2' }), 'sheet@2x.json');
});
