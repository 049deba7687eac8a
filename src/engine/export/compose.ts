import { clamp, inflate, turned, type Point, type Rect, type Rotation } from '../../core/geometry';
import type { SheetSettings } from '../../core/model/sheet';
import type { Pixels, Rgba } from '../../core/pixels/pixels';
import { pastePixels } from '../images/copy-pixels';
import { blankPixels, over, wordOf, wordsOf } from '../../core/pixels/pixel-words';
import { bled } from './bleed';

/** A rectangle of a page, which merged duplicates share. It lies inside the page. */
export interface DrawnPiece extends Point {
  readonly pixels: Pixels;
  readonly rotation: Rotation;
  /** Only for one that the user has overlapped with another: the higher layer is on top. */
  readonly layer?: number;
}

export type PageLook = Pick<SheetSettings, 'background' | 'packing'>;

const ALL_CHANNELS = 0xffffffff;
const COLOR_ALONE = 0x00ffffff;

function areaOf({ x, y, pixels, rotation }: DrawnPiece): Rect {
  return { x, y, ...turned(pixels, rotation !== 'none') };
}

/** Repeats the edge pixels of `area` outwards, corners included, as far as the page goes. */
function surround(page: Pixels, area: Rect, reach: number, channels: number): void {
  const words = wordsOf(page);
  const outer = inflate(area, reach);
  const left = Math.max(0, outer.x);
  const right = Math.min(page.width, outer.x + outer.width);
  const bottom = Math.min(page.height, outer.y + outer.height);
  const lastX = area.x + area.width - 1;
  for (let y = Math.max(0, outer.y); y < bottom; y++) {
    const row = y * page.width;
    const edge = clamp(y, area.y, area.y + area.height - 1) * page.width;
    for (let x = left; x < right; x++) {
      if (row === edge && x === area.x) x = lastX;
      else words[row + x] = words[edge + clamp(x, area.x, lastX)] & channels;
    }
  }
}

function blendIn(page: Pixels, piece: DrawnPiece): void {
  const area = areaOf(piece);
  const stored = blankPixels(area);
  pastePixels(stored, piece.pixels, { x: 0, y: 0 }, piece.rotation);
  const from = wordsOf(stored);
  const words = wordsOf(page);
  for (let y = 0, next = 0; y < area.height; y++) {
    const row = (area.y + y) * page.width + area.x;
    for (let at = row; at < row + area.width; at++) words[at] = over(from[next++], words[at]);
  }
}

function underlay(page: Pixels, { r, g, b, a }: Rgba): void {
  const background = wordOf(r, g, b, a);
  const words = wordsOf(page);
  for (let at = 0; at < words.length; at++) words[at] = over(words[at], background);
}

function premultiply({ data }: Pixels): void {
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3];
    if (alpha === 255) continue;
    data[at] = Math.round((data[at] * alpha) / 255);
    data[at + 1] = Math.round((data[at + 1] * alpha) / 255);
    data[at + 2] = Math.round((data[at + 2] * alpha) / 255);
  }
}

/** Draws on a page that is all zeros. */
export function composePage(
  page: Pixels,
  pieces: readonly DrawnPiece[],
  { background, packing }: PageLook,
): void {
  const bleeds = packing.alpha === 'bleed' && background.a === 0;
  const ready = bleeds ? pieces.map((piece) => ({ ...piece, pixels: bled(piece.pixels) })) : pieces;
  const paste = (piece: DrawnPiece): void => pastePixels(page, piece.pixels, piece, piece.rotation);
  const surroundAll = (reach: number, channels: number): void => {
    for (const piece of ready) {
      paste(piece);
      surround(page, areaOf(piece), reach, channels);
    }
  };

  // From the outside in, so that a sprite placed close to another never loses a pixel to its surroundings.
  if (bleeds && packing.padding > 0)
    surroundAll(packing.extrude + Math.ceil(packing.padding / 2), COLOR_ALONE);
  if (packing.extrude > 0) surroundAll(packing.extrude, ALL_CHANNELS);
  for (const piece of ready) {
    paste(piece.layer === undefined ? piece : { ...piece, pixels: blankPixels(piece.pixels) });
  }
  const layered = ready.filter(({ layer }) => layer !== undefined);
  for (const piece of layered.sort(({ layer: a = 0 }, { layer: b = 0 }) => a - b)) blendIn(page, piece);

  if (background.a > 0) underlay(page, background);
  if (packing.alpha === 'premultiply') premultiply(page);
}
