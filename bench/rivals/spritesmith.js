import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import Spritesmith from 'spritesmith';
import { imagesIn } from './images.js';

const [folder, output] = process.argv.slice(2);
const src = imagesIn(folder).map(({ path }) => path);
const { image, coordinates } = await promisify(Spritesmith.run)({ src, padding: 2 });
writeFileSync(join(output, 'sheet.png'), image);
writeFileSync(join(output, 'sheet.json'), JSON.stringify(coordinates));
