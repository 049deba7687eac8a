import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { medianRun, runPacker } from './measure.js';
import { SPRITEY } from './packers.js';
import { printTable } from './table.js';

const COUNTS = [4000, 40_000];
/** With sides in this range, even the smaller set takes more than one page of 4096. */
const SIDES = { least: 8, most: 128 };
const SPRITES_PER_FOLDER = 200;

/** Packs generated sprites, and ten times as many. */
export function checkScaling(scratch, rounds) {
  const folder = join(scratch, 'generated');
  let written = 0;
  const [few, many] = COUNTS.map((count) => {
    while (written < count) writeSprite(folder, written++);
    return medianRun(Array.from({ length: rounds }, () => runPacker(SPRITEY, folder, scratch)));
  });
  const row = (label, of, digits) => [
    label,
    of(few).toFixed(digits),
    of(many).toFixed(digits),
    (of(many) / of(few)).toFixed(1),
  ];
  printTable('Scaling', [
    ['Generated sprites', ...COUNTS.map((count) => count.toLocaleString('en')), 'ratio'],
    row('Seconds', (run) => run.seconds, 2),
    row('CPU seconds', (run) => run.cpuSeconds, 2),
    row('Peak MiB', (run) => run.mebibytes, 0),
    row('Pages', (run) => run.pages.length, 0),
  ]);
}

/** A striped diamond whose size and colour follow from its number, so no two are alike. */
function writeSprite(folder, number) {
  const scrambled = (salt) => {
    const mixed = Math.imul(number + 1, salt);
    return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8;
  };
  const [width, height] = [0x9e3779b1, 0xc2b2ae35].map(
    (salt) => SIDES.least + (scrambled(salt) % (SIDES.most - SIDES.least + 1)),
  );
  const data = Buffer.alloc(4 * width * height);
  const pixels = new Uint32Array(data.buffer, data.byteOffset, width * height);
  for (let y = 0; y < height; y++) {
    const inset = Math.floor((Math.abs(2 * y + 1 - height) * (width - 1)) / (2 * height));
    pixels.fill(0xff000000 | ((y & 12) << 20) | number, y * width + inset, (y + 1) * width - inset);
  }
  const group = join(folder, `group-${Math.floor(number / SPRITES_PER_FOLDER)}`);
  mkdirSync(group, { recursive: true });
  writeFileSync(
    join(group, `sprite-${number}.png`),
    PNG.sync.write({ width, height, data }, { filterType: 0 }),
  );
}
