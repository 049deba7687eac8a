import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** The relative paths of the images that every packer here can read. */
export function imagesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((path) => /\.(png|jpe?g)$/i.test(path))
    .sort()
    .map((name) => ({ name, path: join(folder, name) }));
}
