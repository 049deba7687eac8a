import { test, type Page } from '@playwright/test';
import { bytesOf, openPage } from './support/browser';
import {
  BOARD,
  expectBoard,
  place,
  PLAYED_CELLS,
  STILL_CELLS,
  STRETCHED_CELL,
  type PlacedCell,
} from './support/cells';
import { exportScene } from './support/scene';

type Loader = 'multiatlas' | 'atlas' | 'atlasXML' | 'aseprite';

async function draw(
  page: Page,
  folder: string,
  loader: Loader,
  renderer: 'WEBGL' | 'CANVAS',
  cells: PlacedCell[],
) {
  await openPage(page, folder, 'phaser/dist/phaser.js');
  const image = await page.evaluate(
    async ({ loader, renderer, cells, board }) => {
      const scene = await new Promise<Phaser.Scene>((ready) => {
        function create(this: Phaser.Scene) {
          ready(this);
        }
        new Phaser.Game({
          ...board,
          type: Phaser[renderer],
          antialias: false,
          audio: { noAudio: true },
          scene: { create },
        });
      });
      if (loader === 'multiatlas') {
        scene.load.multiatlas('sheet', 'assets/sheet.json', 'assets');
        scene.load.animation('sheet.anims', 'assets/sheet.anims.json');
      } else if (loader === 'aseprite') {
        // Phaser asks for the frames of a tag by their numbers.
        const data = await (await fetch('assets/sheet.json')).json();
        data.frames.forEach((frame, index) => (frame.filename = String(index)));
        scene.load.aseprite('sheet', 'assets/sheet.png', data);
      } else
        scene.load[loader](
          'sheet',
          'assets/sheet.png',
          `assets/sheet.${loader === 'atlas' ? 'json' : 'xml'}`,
        );
      await new Promise((done) => scene.load.once('complete', done).start());
      if (loader === 'aseprite')
        for (const animation of scene.anims.createFromAseprite('sheet')) animation.repeat = -1;

      for (const { sprite, play, stretch, x, y } of cells) {
        if (stretch) scene.add.nineslice(x, y, 'sheet', sprite).setSize(stretch.width, stretch.height);
        else if (!play) scene.add.sprite(x, y, 'sheet', sprite);
        else {
          const { anims } = scene.add.sprite(x, y, 'sheet').play(play.name);
          for (let time = 0; time < play.time; time += 5) anims.update(time, 5);
          anims.pause();
        }
      }
      const { game } = scene;
      return new Promise<string>((done) =>
        game.events.once('postrender', () => done(game.canvas.toDataURL())),
      );
    },
    { loader, renderer, cells, board: BOARD },
  );
  return bytesOf(image);
}

for (const renderer of ['WEBGL', 'CANVAS'] as const) {
  test(`Phaser (${renderer}) draws a multiatlas with its pivots, and plays its animations in time`, async ({
    page,
  }) => {
    // Phaser has nine-slices only in WebGL.
    const cells = place([...STILL_CELLS, ...PLAYED_CELLS, ...(renderer === 'WEBGL' ? [STRETCHED_CELL] : [])]);
    expectBoard(await draw(page, exportScene('phaser'), 'multiatlas', renderer, cells), cells, {
      origin: 0.5,
      pivots: true,
    });
  });
}

const OTHERS = [
  { format: 'json-array', loader: 'atlas', cells: [...STILL_CELLS, STRETCHED_CELL], pivots: true },
  { format: 'starling', loader: 'atlasXML', cells: STILL_CELLS, pivots: false },
  { format: 'aseprite', loader: 'aseprite', cells: PLAYED_CELLS, pivots: false },
] as const;

for (const { format, loader, pivots, ...rest } of OTHERS) {
  test(`Phaser draws the ${format} format`, async ({ page }) => {
    const cells = place([...rest.cells]);
    const folder = exportScene(format, { onePage: true });
    expectBoard(await draw(page, folder, loader, 'WEBGL', cells), cells, { origin: 0.5, pivots });
  });
}
