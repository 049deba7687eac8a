import { dropSprites } from '../edits/remove-sprites';
import type { Insets, Size } from '../geometry';
import { placementsFrom } from '../model/placements';
import type { Draft } from '../pipeline/draft';
import { spriteImages } from '../sources/sprite-images';

const SCALE_RANGE = { min: 0.01, max: 64 } as const;

export function scalesFault(scales: readonly number[]): string | undefined {
  const { min, max } = SCALE_RANGE;
  if (scales.length === 0) return 'Give at least one scale.';
  if (!scales.every((scale) => scale >= min && scale <= max))
    return `A scale is a number from ${min} to ${max}.`;
  return new Set(scales).size < scales.length ? 'Give each scale once.' : undefined;
}

/** Reads a list such as "0.5, 1, 2x". What is not a number becomes NaN, which `scalesFault` refuses. */
export function parseScales(text: string): number[] {
  const items = text.split(/[\s,]+/).filter(Boolean);
  return items.map((item) => Number(/^(\d*\.?\d+)[x×]?$/i.exec(item)?.[1]));
}

export function scaledSize({ width, height }: Size, scale: number): Size {
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

/** Two opposite borders of a side that has been scaled to `length`. A pixel is left between them to stretch. */
function scaledPair(first: number, second: number, scale: number, length: number): [number, number] {
  const pair: [number, number] = [Math.round(first * scale), Math.round(second * scale)];
  while (pair[0] + pair[1] >= length) pair[pair[0] > pair[1] ? 0 : 1]--;
  return pair;
}

/** `image` is the scaled size. */
export function scaledBorders(borders: Insets, scale: number, image: Size): Insets {
  if (scale === 1) return borders;
  const [left, right] = scaledPair(borders.left, borders.right, scale, image.width);
  const [top, bottom] = scaledPair(borders.top, borders.bottom, scale, image.height);
  return { left, top, right, bottom };
}

/** Where a scale variant starts from: the exported sprites, with no pins, no places and no measured images. */
export function unarrangedCopy({ sheet, table }: Draft): Draft {
  const images = spriteImages(sheet, table);
  const absent = sheet.sprites.filter((_, index) => !images[index]).map((sprite) => sprite.id);
  const present = dropSprites(sheet, new Set(absent));
  const sprites = present.sprites.map(({ pinned: _pinned, ...sprite }) => sprite);
  const placements = placementsFrom(sprites.map(() => undefined));
  return {
    sheet: { ...present, sprites, placements, layoutState: 'pending' },
    table: { ...table, images: new Map() },
  };
}
