import type { Insets, Point } from '../geometry';
import { memoizeLast } from '../data/memoize';
import type { PackingSettings } from '../model/packing-settings';
import type { Sheet, Sprite } from '../model/sheet';
import { imageKey, type ImageRequest, type Measure } from './image-request';
import type { ImageFacts, SourceFrame, SourceTable } from './source-table';

/** Undefined while the source is missing or unreadable, or no longer has this frame. */
export function sourceFrameOf(sprite: Sprite, table: SourceTable): SourceFrame | undefined {
  const source = table.sources.get(sprite.source);
  return source?.status === 'ok' ? source.frames.find((frame) => frame.key === sprite.frame) : undefined;
}

/** The user's pivot, else the file's. */
export function pivotOf(sprite: Sprite, table: SourceTable): Point | undefined {
  return sprite.pivot ?? (sprite.region ? undefined : sourceFrameOf(sprite, table)?.pivot);
}

/** The user's nine-slice borders, else the file's; undefined for a sprite that is not a nine-slice. */
export function bordersOf(sprite: Sprite, table: SourceTable): Insets | undefined {
  const borders = sprite.borders ?? (sprite.region ? undefined : sourceFrameOf(sprite, table)?.borders);
  return borders && borders.left + borders.top + borders.right + borders.bottom > 0 ? borders : undefined;
}

export function mayRotate(sprite: Sprite, packing: PackingSettings, table: SourceTable): boolean {
  return packing.rotate && packing.layout === 'compact' && !bordersOf(sprite, table);
}

export function measureOf(packing: PackingSettings): Measure {
  return {
    trim: packing.trim && packing.layout !== 'grid',
    alphaThreshold: packing.alphaThreshold,
    keepHidden: packing.alpha === 'keep',
  };
}

/** How to get the sprite's packed pixels; undefined while it has none. */
function imageRequestOf(
  sprite: Sprite,
  packing: PackingSettings,
  table: SourceTable,
): ImageRequest | undefined {
  const source = table.sources.get(sprite.source);
  if (source?.status !== 'ok' || !sourceFrameOf(sprite, table)) return undefined;
  const { trim, alphaThreshold, keepHidden } = measureOf(packing);
  return {
    source: sprite.source,
    fingerprint: source.fingerprint,
    frame: sprite.frame,
    region: sprite.region,
    trim: trim && !sprite.untrimmed && !bordersOf(sprite, table),
    alphaThreshold,
    keepHidden,
  };
}

interface Lookup {
  readonly images: readonly (ImageFacts | undefined)[];
  /** By sprite index: why a readable source yields no image, such as a region outside it. */
  readonly faults: ReadonlyMap<number, string>;
  readonly unmeasured: readonly ImageRequest[];
}

const lookUp = memoizeLast(
  (sprites: readonly Sprite[], packing: PackingSettings, table: SourceTable): Lookup => {
    const faults = new Map<number, string>();
    const unmeasured = new Map<string, ImageRequest>();
    const images = sprites.map((sprite, index) => {
      const request = imageRequestOf(sprite, packing, table);
      if (!request) return undefined;
      const key = imageKey(request);
      const facts = table.images.get(key);
      if (typeof facts === 'object') return facts;
      if (facts === undefined) unmeasured.set(key, request);
      else faults.set(index, facts);
      return undefined;
    });
    return { images, faults, unmeasured: [...unmeasured.values()] };
  },
);

/** One entry for each sprite; undefined for one that is missing, unreadable or not measured yet. */
export function spriteImages(sheet: Sheet, table: SourceTable): Lookup['images'] {
  return lookUp(sheet.sprites, sheet.packing, table).images;
}

export function imageFaults(sheet: Sheet, table: SourceTable): Lookup['faults'] {
  return lookUp(sheet.sprites, sheet.packing, table).faults;
}

export function unmeasuredImages(sheet: Sheet, table: SourceTable): Lookup['unmeasured'] {
  return lookUp(sheet.sprites, sheet.packing, table).unmeasured;
}
