import type { Size } from '../../../core/geometry';
import { OPAQUE } from '../../../core/pixels/pixel-words';
import { ByteReader } from '../bytes/byte-reader';
import { blankImage, type WordImage } from '../drawing/word-image';
import { inflateExactly } from '../bytes/inflate-exactly';
import type { AsepriteDocument, Cel, CelContent, Frame, Layer, TileBits, Tileset } from './aseprite-document';

/** The pixel word of the nth pixel in stored bytes. */
export type ColorLookup = (bytes: Uint8Array, index: number) => number;

export function colorLookup(document: AsepriteDocument, frame: Frame, layer: Layer): ColorLookup {
  if (document.pixelBytes === 4) {
    return (bytes, n) =>
      bytes[4 * n] | (bytes[4 * n + 1] << 8) | (bytes[4 * n + 2] << 16) | (bytes[4 * n + 3] << 24);
  }
  if (document.pixelBytes === 2) return (bytes, n) => (bytes[2 * n] * 0x010101) | (bytes[2 * n + 1] << 24);
  const { transparentIndex } = document;
  const masked = layer.isBackground ? frame.palette[transparentIndex] | OPAQUE : 0;
  return (bytes, n) => (bytes[n] === transparentIndex ? masked : frame.palette[bytes[n]]);
}

function storedBytes({ width, height, data, compressed }: CelContent, bytesEach: number): Uint8Array {
  const length = width * height * bytesEach;
  if (compressed) return inflateExactly(data, length);
  if (data.length < length) throw new Error('it holds less pixel data than its size needs');
  return data;
}

export function celImage(content: CelContent, pixelBytes: number, colorAt: ColorLookup): WordImage {
  const bytes = storedBytes(content, pixelBytes);
  const image = blankImage(content);
  for (let at = 0; at < image.words.length; at++) image.words[at] = colorAt(bytes, at);
  return image;
}

export interface Tiles extends Tileset {
  readonly bytes: Uint8Array;
}

function readCells(content: CelContent, bits: TileBits): Uint32Array {
  const reader = new ByteReader(storedBytes(content, bits.bytes));
  const read = { 1: reader.u8, 2: reader.u16 }[bits.bytes] ?? reader.u32;
  return new Uint32Array(content.width * content.height).map(() => read.call(reader));
}

/** The part of a tilemap that lies on the canvas, as an image of the canvas's size. */
export function tilemapImage(
  cel: Cel,
  bits: TileBits,
  tiles: Tiles,
  canvas: Size,
  colorAt: ColorLookup,
): WordImage {
  const { content } = cel;
  const { width, height } = tiles;
  const cells = readCells(content, bits);
  const image = blankImage(canvas);
  const right = Math.min(canvas.width - cel.x, content.width * width);
  const bottom = Math.min(canvas.height - cel.y, content.height * height);
  for (let y = Math.max(0, -cel.y); y < bottom; y++) {
    for (let x = Math.max(0, -cel.x); x < right; x++) {
      const cell = cells[Math.trunc(y / height) * content.width + Math.trunc(x / width)];
      const id = (cell & bits.id) >>> 0;
      if (id >= tiles.count || (id === 0 && tiles.firstIsEmpty)) continue;
      const across = cell & bits.flipX ? width - 1 - (x % width) : x % width;
      const down = cell & bits.flipY ? height - 1 - (y % height) : y % height;
      const column = cell & bits.flipDiagonal ? down : across;
      const row = cell & bits.flipDiagonal ? across : down;
      if (column >= width || row >= height) continue;
      image.words[(y + cel.y) * canvas.width + x + cel.x] = colorAt(
        tiles.bytes,
        (id * height + row) * width + column,
      );
    }
  }
  return image;
}
