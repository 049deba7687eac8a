// Redraws the app icon and the sample sprites: node assets/source/draw.js
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import sharp from 'sharp';
import { characters } from './characters.js';
import { icon } from './icon.js';
import { userInterface } from './interface.js';
import { items } from './items.js';
import { world } from './world.js';

const assets = join(import.meta.dirname, '..');

async function render(name, drawing) {
  const file = join(assets, `${name}.png`);
  mkdirSync(dirname(file), { recursive: true });
  await sharp(Buffer.from(drawing)).png({ compressionLevel: 9 }).toFile(file);
}

rmSync(join(assets, 'sample'), { recursive: true, force: true });
for (const [name, drawing] of Object.entries({ ...characters, ...items, ...world, ...userInterface })) {
  await render(`sample/${name}`, drawing);
}
writeFileSync(join(assets, 'icon.svg'), icon);
await render('icon', icon);
