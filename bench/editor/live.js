import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { median } from '../measure.js';

const MOST_MS = 1000;
/** Larger than any generated sprite, so that the changed one has to move as well. */
const SIDE = 96;
export const COLORS = [
  [255, 0, 255, 255],
  [0, 255, 255, 255],
  [255, 255, 0, 255],
];

export function square(color) {
  const png = new PNG({ width: SIDE, height: SIDE });
  png.data.fill(Uint8Array.from(color));
  return PNG.sync.write(png);
}

/** Runs in the page: the time at which the canvas first has a run of the colour. */
async function shownAt(canvas, color) {
  const [wanted] = new Uint32Array(Uint8Array.from(color).buffer);
  for (;;) {
    await new Promise(requestAnimationFrame);
    const pixels = new Uint32Array(
      canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer,
    );
    const at = pixels.indexOf(wanted);
    if (at >= 0 && pixels[at + 1] === wanted) return Date.now();
  }
}

/** Overwrites sprites of the project, so it is the last part to use them. */
export async function measureRedraw(driver, project) {
  const canvas = driver.page.locator('sp-canvas canvas').first();
  const times = [];
  for (const [index, color] of COLORS.entries()) {
    await driver.settled();
    const savedAt = Date.now();
    writeFileSync(join(project.folder, 'class_0', `sprite_${index}.png`), square(color));
    times.push((await canvas.evaluate(shownAt, color)) - savedAt);
  }
  const note = `first ${times[0]} ms`;
  return [{ name: 'A changed image, until drawn', value: median(times), limit: MOST_MS, unit: 'ms', note }];
}
