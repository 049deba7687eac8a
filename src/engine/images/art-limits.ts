import { LIMITS } from '../../core/limits';
import { counted, inputError } from '../../core/notice';
import type { ImageEntry } from './image-loader';

export const ART_LIMIT = `${LIMITS.artPixels / 1e9} gigapixel`;

export function checkSpriteCount(count: number): void {
  if (count <= LIMITS.sprites) return;
  const limit = counted(LIMITS.sprites, 'sprite');
  throw inputError('too-many-sprites', `There are more images than the limit of ${limit} in a sheet.`);
}

/** Stops a job as soon as what it has read is more than any sheet may hold. */
export class ArtTally {
  private readonly hashes = new Set<string>();
  private pixels = 0;

  add(path: string, images: readonly ImageEntry[]): void {
    for (const [, facts] of images) {
      if (typeof facts === 'string' || this.hashes.has(facts.hash)) continue;
      this.hashes.add(facts.hash);
      this.pixels += facts.box.width * facts.box.height;
    }
    checkSpriteCount(this.hashes.size);
    if (this.pixels > LIMITS.artPixels) {
      throw inputError(
        'too-much-art',
        `With ${path}, the trimmed art is over the limit of ${ART_LIMIT} in a sheet.`,
        path,
      );
    }
  }
}
