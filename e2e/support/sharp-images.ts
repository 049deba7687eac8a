import { mkdirSync, writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { pattern } from '../../src/engine/testing/pictures';

/** Writes lossless WebP files, which unlike plain PNGs are decoded by libvips. File `n` is `pattern(8, 8, n)`. */
export async function writeSharpImages(folder: string, count: number): Promise<void> {
  mkdirSync(folder, { recursive: true });
  await Promise.all(
    Array.from({ length: count }, async (_, at) => {
      const { data, ...size } = pattern(8, 8, at);
      const image = sharp(data, { raw: { ...size, channels: 4 } }).webp({ lossless: true, effort: 0 });
      writeFileSync(`${folder}/${at}.webp`, await image.toBuffer());
    }),
  );
}
