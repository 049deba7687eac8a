import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { timeNode } from '../measure.js';
import { SPRITEY_COMMAND } from '../packers.js';

const CLASS_SIZE = 100;

/** A shaded oval of 12 to 59 px a side with a soft edge. No two are alike, so none is merged. */
function oval(seed) {
  const png = new PNG({ width: 12 + ((seed * 7919) % 48), height: 12 + ((seed * 104_729) % 47) });
  const { width, height, data } = png;
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      const distance = Math.hypot((2 * x + 1) / width - 1, (2 * y + 1) / height - 1);
      data[at] = (seed * 37) & 255;
      data[at + 1] = ((seed >> 8) * 5 + 3 * y) & 255;
      data[at + 2] = (seed * 11 + x) & 255;
      data[at + 3] = Math.max(0, Math.min(255, (1.1 - distance) * 1500));
    }
  }
  return PNG.sync.write(png, { filterType: 1, deflateLevel: 1 });
}

/** Writes `count` sprites below `folder`, numbered from `first`. */
function writeSprites(folder, count, first = 0) {
  for (let index = 0; index < count; index++) {
    const classFolder = join(folder, `class_${Math.floor(index / CLASS_SIZE)}`);
    if (index % CLASS_SIZE === 0) mkdirSync(classFolder, { recursive: true });
    writeFileSync(join(classFolder, `sprite_${index}.png`), oval(first + index));
  }
}

function packAndSave(home, output, options = []) {
  const [folder, path] = [join(home, 'sprites'), join(home, 'sheet.spritey')];
  timeNode(
    [SPRITEY_COMMAND, 'pack', folder, '-o', join(home, 'out', output), '--save', path, '--quiet', ...options],
    home,
  );
  return { folder, path };
}

/** A folder of `count` sprites, and a project that has them packed on one page. */
export function makeProject(scratch, count) {
  const home = join(scratch, `sheet-${count}`);
  writeSprites(join(home, 'sprites'), count);
  return { ...packAndSave(home, 'sheet'), count };
}

/** An exported project with a sheet for each of some folders, which share `count` sprites. */
export function makeGame(scratch, sheetCount, count) {
  const home = join(scratch, 'game');
  const startOf = (sheet) => Math.round((sheet * count) / sheetCount);
  const sheets = Array.from({ length: sheetCount }, (_, sheet) => `part_${sheet}`);
  for (const [at, name] of sheets.entries())
    writeSprites(join(home, 'sprites', name), startOf(at + 1) - startOf(at), startOf(at));
  return { ...packAndSave(home, '{sheet}', ['--sheet-per-folder']), out: join(home, 'out'), sheets };
}
