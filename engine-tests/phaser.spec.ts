import { test, type Page } from '@playwright/test';
import type { Point } from '../src/core/geometry';
import type { Pixels } from '../src/core/pixels/pixels';
import { SCALES } from './support/art';
import { openPage, pixelsOf } from './support/browser';
import {
  ALL_CELLS,
  boardOf,
  expectBoard,
  MIDDLE,
  PLAYED_CELLS,
  STILL_CELLS,
  STRETCHED_CELLS,
  TOP_LEFT,
  type Cell,
} from './support/cells';
import { exportScene, type Scene } from './support/scene';

const PACKAGES = { 'Phaser 4': 'phaser', 'Phaser 3': 'phaser3' };

interface Setup {
  format: 'phaser' | 'json-array' | 'starling' | 'aseprite';
  renderer: 'WEBGL' | 'CANVAS';
  cells: Cell[];
  pivots: boolean;
  /** Set on each still sprite, in place of Phaser's own. */
  origin?: Point;
}

const SETUPS: Setup[] = [
  { format: 'phaser', renderer: 'WEBGL', cells: ALL_CELLS, pivots: true },
  // Phaser has nine-slices only in WebGL.
  { format: 'phaser', renderer: 'CANVAS', cells: [...STILL_CELLS, ...PLAYED_CELLS], pivots: true },
  { format: 'json-array', renderer: 'WEBGL', cells: [...STILL_CELLS, ...STRETCHED_CELLS], pivots: true },
  { format: 'starling', renderer: 'WEBGL', cells: STILL_CELLS, pivots: false },
  { format: 'aseprite', renderer: 'WEBGL', cells: PLAYED_CELLS, pivots: false },
];

/** Phaser does not apply a variant's scale, so the board is in the variant's pixels. */
async function draw(
  page: Page,
  { name, pages, scale }: Scene,
  { format, renderer, cells, origin }: Setup,
): Promise<Pixels> {
  const image = await page.evaluate(
    async ({ name, pages, format, renderer, origin, board: { cells, ...size } }) => {
      const scene = await new Promise<Phaser.Scene>((ready) => {
        function create(this: Phaser.Scene) {
          ready(this);
        }
        new Phaser.Game({
          ...size,
          type: Phaser[renderer],
          antialias: false,
          audio: { noAudio: true },
          scene: { create },
        });
      });
      if (format === 'phaser') {
        scene.load.multiatlas(name, `assets/${name}.json`, 'assets');
        scene.load.animation(`${name}.anims`, `assets/${name}.anims.json`);
      } else if (format === 'aseprite') {
        // Phaser asks for the frames of a tag by their numbers.
        const data = await (await fetch(`assets/${name}.json`)).json();
        data.frames.forEach((frame, index) => (frame.filename = String(index)));
        scene.load.aseprite(name, `assets/${name}.png`, data);
      } else {
        for (const key of pages) {
          if (format === 'starling') scene.load.atlasXML(key, `assets/${key}.png`, `assets/${key}.xml`);
          else scene.load.atlas(key, `assets/${key}.png`, `assets/${key}.json`);
        }
      }
      await new Promise((done) => scene.load.once('complete', done).start());
      if (format === 'aseprite') scene.anims.createFromAseprite(name);

      for (const { sprite, play, stretch, x, y } of cells) {
        const key = scene.textures.exists(name)
          ? name
          : pages.find((key) => scene.textures.get(key).has(sprite));
        if (stretch) scene.add.nineslice(x, y, key, sprite, stretch.width, stretch.height);
        else if (!play) {
          const still = scene.add.sprite(x, y, key, sprite);
          if (origin) still.setOrigin(origin.x, origin.y);
        } else {
          // Phaser does not read a tag's `repeat`.
          const looping = format === 'aseprite' && play.loop ? { repeat: -1 } : {};
          const { anims } = scene.add.sprite(x, y, key).play({ key: play.name, ...looping });
          for (let time = 0; time < play.time; time += 5) anims.update(time, 5);
          anims.pause();
        }
      }
      const { game } = scene;
      return new Promise<string>((done) =>
        game.events.once('postrender', () => {
          done(game.canvas.toDataURL());
          game.loop.stop();
        }),
      );
    },
    { name, pages, format, renderer, origin, board: boardOf(cells, scale) },
  );
  return pixelsOf(image);
}

for (const [engine, packageName] of Object.entries(PACKAGES)) {
  for (const setup of SETUPS) {
    const { format, renderer, cells, pivots } = setup;
    // Phaser 3's XML parser swaps a frame's trimmed and whole sizes, which shows at any other origin.
    const origin = engine === 'Phaser 3' && format === 'starling' ? TOP_LEFT : undefined;
    for (const scale of SCALES) {
      test(`${engine} (${renderer}) draws the ${format} format at scale ${scale}`, async ({ page }) => {
        const scene = exportScene(format, scale, { onePage: format === 'aseprite' });
        await openPage(page, `${scene.folder}/out`, `${packageName}/dist/phaser.min.js`);
        expectBoard(await draw(page, scene, { ...setup, origin }), cells, scale, {
          origin: origin ?? MIDDLE,
          pivots,
        });
      });
    }
  }
}

test('Phaser 4 draws the same layout at 0.5 under stable names', async ({ page }) => {
  const scene = exportScene('phaser', 0.5, { isNew: true });
  await openPage(page, `${scene.folder}/out`, 'phaser/dist/phaser.min.js');
  expectBoard(await draw(page, scene, SETUPS[0]), ALL_CELLS, 0.5, { origin: MIDDLE, pivots: true });
});
