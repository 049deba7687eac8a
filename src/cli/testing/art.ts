import type { Pixels } from '../../core/pixels/pixels';
import { cutOut, readFrames } from '../../engine/testing/exported-sheet';
import { tempFolder } from '../../engine/testing/folders';
import { pattern, writeFiles } from '../../engine/testing/pictures';

export const PACK = 'pack art -o out/sheet';

/** A working folder with these files in its folder "art". */
export function withArt(files: Parameters<typeof writeFiles>[1]): string {
  const folder = tempFolder();
  writeFiles(`${folder}/art`, files);
  return folder;
}

/** "s0.png", "s1.png" and so on, all different. */
export function manySprites(count: number, seed = 0): Record<string, Pixels> {
  return Object.fromEntries(
    Array.from({ length: count }, (_, index) => [
      `s${index}.png`,
      pattern(3 + ((index * 7) % 11), 2 + ((index * 5) % 13), seed + index),
    ]),
  );
}

export function framesIn(folder: string, name = 'sheet') {
  return readFrames(`${folder}/out/${name}.json`);
}

export function spriteIn(folder: string, frame: string, name = 'sheet'): Pixels {
  return cutOut(framesIn(folder, name).get(frame)!);
}
