import { clamp, type Rect } from '../geometry';
import type { Pixels } from '../pixels';
import type { Piece } from './page-scene';
import { columnOffset, rowOffset } from './piece-geometry';

export const TILE_SIDE = 256;
export const COARSEST_LEVEL = 4;
/** A reduced pixel is the mean of at most this many samples a side, which bounds the cost of a tile. */
const MOST_SAMPLES = 4;

/** A square of the page. At level n one of its pixels stands for 2^n sheet pixels a side. */
export interface TileAddress {
  readonly level: number;
  readonly column: number;
  readonly row: number;
}

/** The coarsest level that still has a pixel for each one of the screen. */
export function levelFor(zoom: number): number {
  return clamp(Math.floor(Math.log2(1 / zoom)), 0, COARSEST_LEVEL);
}

export function tileArea({ level, column, row }: TileAddress): Rect {
  const side = TILE_SIDE << level;
  return { x: column * side, y: row * side, width: side, height: side };
}

export function tilesOver(area: Rect, level: number): TileAddress[] {
  const side = TILE_SIDE << level;
  const tiles: TileAddress[] = [];
  for (let row = Math.floor(area.y / side); row * side < area.y + area.height; row++) {
    for (let column = Math.floor(area.x / side); column * side < area.x + area.width; column++) {
      tiles.push({ level, column, row });
    }
  }
  return tiles;
}

// Pixels are read as little-endian words: red is the lowest byte and alpha the highest.
const samples = new Uint32Array((TILE_SIDE * MOST_SAMPLES) ** 2);
const columnOffsets = new Int32Array(TILE_SIDE * MOST_SAMPLES);

function over(top: number, bottom: number): number {
  const topAlpha = top >>> 24;
  const bottomAlpha = ((bottom >>> 24) * (255 - topAlpha)) / 255;
  const alpha = topAlpha + bottomAlpha;
  let result = Math.round(alpha) << 24;
  for (let shift = 0; shift < 24; shift += 8) {
    const channel = (((top >> shift) & 255) * topAlpha + ((bottom >> shift) & 255) * bottomAlpha) / alpha;
    result |= Math.round(channel) << shift;
  }
  return result;
}

/** Fills `side` × `side` samples of `target`, spread evenly over `area`, with what the piece shows there. */
function sample(
  target: Uint32Array,
  side: number,
  area: Rect,
  piece: Piece,
  { data }: Pixels,
  extrude: number,
): void {
  const source = new Uint32Array(data.buffer, data.byteOffset, data.length / 4);
  const step = area.width / side;
  const left = area.x + (step >> 1) - piece.x;
  const top = area.y + (step >> 1) - piece.y;
  const firstColumn = Math.max(0, Math.ceil((-extrude - left) / step));
  const endColumn = Math.min(side, Math.ceil((piece.width + extrude - left) / step));
  const endRow = Math.min(side, Math.ceil((piece.height + extrude - top) / step));
  for (let column = firstColumn; column < endColumn; column++) {
    columnOffsets[column] = columnOffset(piece, clamp(left + column * step, 0, piece.width - 1));
  }
  for (let row = Math.max(0, Math.ceil((-extrude - top) / step)); row < endRow; row++) {
    const from = rowOffset(piece, clamp(top + row * step, 0, piece.height - 1));
    for (let column = firstColumn, at = row * side + column; column < endColumn; column++, at++) {
      const pixel = source[from + columnOffsets[column]];
      const alpha = pixel >>> 24;
      if (alpha === 255 || (alpha > 0 && target[at] === 0)) target[at] = pixel;
      else if (alpha > 0) target[at] = over(pixel, target[at]);
    }
  }
}

/** Averages blocks of samples, weighted by alpha so that edges do not darken. */
function reduce(target: Uint32Array, block: number): void {
  const side = TILE_SIDE * block;
  for (let row = 0; row < TILE_SIDE; row++) {
    for (let column = 0; column < TILE_SIDE; column++) {
      let [red, green, blue, alpha] = [0, 0, 0, 0];
      for (let line = 0, start = (row * side + column) * block; line < block; line++, start += side) {
        for (let at = start; at < start + block; at++) {
          const pixel = samples[at];
          const weight = pixel >>> 24;
          red += (pixel & 255) * weight;
          green += ((pixel >> 8) & 255) * weight;
          blue += ((pixel >> 16) & 255) * weight;
          alpha += weight;
        }
      }
      target[row * TILE_SIDE + column] =
        alpha &&
        (red / alpha) | ((green / alpha) << 8) | ((blue / alpha) << 16) | ((alpha / block ** 2) << 24);
    }
  }
}

/**
 * Draws pieces, given in drawing order, into a tile's RGBA pixels, rotated and extruded as they are exported.
 * Plain loops, because thousands of `drawImage` calls take several frames without a GPU.
 */
export function paintTile(
  target: Uint32Array,
  tile: TileAddress,
  pieces: Iterable<readonly [Piece, Pixels]>,
  extrude: number,
): void {
  const block = Math.min(1 << tile.level, MOST_SAMPLES);
  const side = TILE_SIDE * block;
  const grid = block === 1 ? target : samples;
  const area = tileArea(tile);
  grid.fill(0, 0, side * side);
  for (const [piece, pixels] of pieces) sample(grid, side, area, piece, pixels, extrude);
  if (block > 1) reduce(target, block);
}
