import { readFileSync } from 'node:fs';
import { expect, test, type Page } from '@playwright/test';
import type { Pixels } from '../src/core/pixels/pixels';
import { fromNativePath } from '../src/engine/files/native-path';
import { readFrames } from '../src/engine/testing/exported-sheet';
import { differenceOf, picture, writeFiles } from '../src/engine/testing/pictures';
import { SCALES } from './support/art';
import { openPage, pixelsOf } from './support/browser';
import { ALL_CELLS, boardOf, expectBoard, TOP_LEFT, type Board } from './support/cells';
import { exportScene, spritey } from './support/scene';

declare const PIXI: typeof import('pixi.js');

interface Drawing {
  file: string;
  /** In the units of scale 1, as a game has them whichever variant it loads. */
  board: Board;
  resolution: number;
  alphaMode?: 'premultiplied-alpha';
}

async function draw(page: Page, folder: string, drawing: Drawing): Promise<Pixels> {
  await openPage(page, `${folder}/out`, 'pixi.js/dist/pixi.js');
  const image = await page.evaluate(async ({ file, board: { cells, ...size }, resolution, alphaMode }) => {
    const renderer = await PIXI.autoDetectRenderer({
      ...size,
      resolution,
      preference: 'webgl',
      antialias: false,
    });
    const textureOptions = { scaleMode: 'nearest', ...(alphaMode && { alphaMode }) };
    const sheet = await PIXI.Assets.load({ src: `/assets/${file}`, data: { textureOptions } });
    const sheets = [sheet, ...sheet.linkedSheets];
    const onOnePage = Object.assign({}, ...sheets.map(({ animations }) => animations));
    const spanning = Object.assign({}, ...sheets.map(({ data }) => data.spanningAnimations));
    const stage = new PIXI.Container();
    for (const { sprite, play, stretch, x, y } of cells) {
      let shown;
      if (play) {
        shown =
          play.name in onOnePage
            ? new PIXI.AnimatedSprite(onOnePage[play.name])
            : PIXI.AnimatedSprite.fromFrames(spanning[play.name]);
        Object.assign(shown, { autoUpdate: false, updateAnchor: true, loop: play.loop });
        shown.play();
        for (let step = 0; step < play.step; step++) shown.update({ deltaTime: 1 });
      } else if (stretch) {
        const { width, height } = stretch;
        shown = new PIXI.NineSliceSprite({ texture: PIXI.Assets.get(sprite), width, height });
      } else shown = PIXI.Sprite.from(sprite);
      stage.addChild(shown).position.set(x, y);
    }
    renderer.render(stage);
    return renderer.canvas.toDataURL();
  }, drawing);
  return pixelsOf(image);
}

for (const scale of SCALES) {
  test(`PixiJS at scale ${scale} draws rotated, pivoted, stretched and animated sprites from linked pages`, async ({
    page,
  }) => {
    const { folder, pages } = exportScene('pixi', scale, { rotate: true });
    const first = `${folder}/out/${pages[0]}.json`;
    const frames = readFrames(first);
    expect(frames.get('props/pole')).toMatchObject({ rotated: true, trimmed: true });
    expect(frames.get('items/coin')!.frame).toEqual(frames.get('items/coin copy')!.frame);
    const spanning = Object.keys(JSON.parse(readFileSync(first, 'utf8')).spanningAnimations);
    expect(spanning).toContain('hero/grow');
    expect(spanning).not.toContain('hero/stand');

    const drawn = await draw(page, folder, {
      file: `${pages[1]}.json`,
      board: boardOf(ALL_CELLS, 1),
      resolution: scale,
    });
    expectBoard(drawn, ALL_CELLS, scale, { origin: TOP_LEFT, pivots: true });
  });
}

test('PixiJS draws the same layout at 0.5 from every page, given the stable name', async ({ page }) => {
  const { folder } = exportScene('pixi', 0.5, { rotate: true, isNew: true });
  const drawn = await draw(page, folder, {
    file: 'sheet@0.5x.json',
    board: boardOf(ALL_CELLS, 1),
    resolution: 0.5,
  });
  expectBoard(drawn, ALL_CELLS, 0.5, { origin: TOP_LEFT, pivots: true });
});

test('PixiJS draws a premultiplied page at its true brightness when it is told so', async ({ page }) => {
  const folder = writeFiles(fromNativePath(test.info().outputPath()), {
    'art/mist.png': picture(4, 4, [200, 100, 50, 128]),
  });
  spritey(
    'pack',
    `${folder}/art`,
    '-o',
    `${folder}/out/sheet`,
    '--alpha',
    'premultiply',
    '--name',
    '{subclass}',
  );
  const board = { width: 4, height: 4, cells: [{ sprite: 'mist', x: 0, y: 0 }] };
  const drawn = await draw(page, folder, {
    file: 'sheet.json',
    board,
    resolution: 1,
    alphaMode: 'premultiplied-alpha',
  });
  expect(differenceOf(drawn, picture(4, 4, [100, 50, 25, 255]), 1)).toBeUndefined();
});
