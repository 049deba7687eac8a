import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import freeTexPacker from 'free-tex-packer-core';
import { imagesIn } from './images.js';

const [folder, output, packer, packerMethod] = process.argv.slice(2);
const images = imagesIn(folder).map(({ name, path }) => ({ path: name, contents: readFileSync(path) }));
const files = await freeTexPacker.packAsync(images, {
  textureName: 'sheet',
  width: 4096,
  height: 4096,
  // It pads every side, so this is a gap of 2.
  padding: 1,
  allowRotation: false,
  allowTrim: true,
  detectIdentical: true,
  exporter: 'JsonHash',
  packer,
  packerMethod,
});
for (const { name, buffer } of files) writeFileSync(join(output, name), buffer);
