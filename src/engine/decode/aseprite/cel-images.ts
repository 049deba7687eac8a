import type { Size } from '../../../core/geometry';
import { inBands, inParts, type Pace } from '../../../core/pace';
import { OPAQUE } from '../../../core/pixels/pixel-words';
import { blankImage, type WordImage } from '../drawing/word-image';
import { inflateExactly } from '../bytes/inflate-exactly';
import { FileFault } from '../file-fault';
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

async function storedBytes(
  { width, height, data, compressed }: CelContent,
  bytesEach: number,
  pace: Pace,
): Promise<Uint8Array> {
  const length = width * height * bytesEach;
  if (compressed) return inflateExactly([data], length, pace);
  if (data.length < length) throw new FileFault('it holds less pixel data than its size needs');
  return data;
}

export async function celImage(
  content: CelContent,
  pixelBytes: number,
  colorAt: ColorLookup,
  pace: Pace,
): Promise<WordImage> {
  const bytes = await storedBytes(content, pixelBytes, pace);
  const image = blankImage(content);
  await inParts(image.words.length, pace, (from, to) => {
    for (let at = from; at < to; at++) image.words[at] = colorAt(bytes, at);
  });
  return image;
}

export interface Tiles extends Tileset {
  readonly bytes: Uint8Array;
}

function cellsIn(stored: Uint8Array, { bytes }: TileBits): (index: number) => number {
  const cells = Buffer.from(stored.buffer, stored.byteOffset, stored.length);
  return (index) => cells.readUIntLE(index * bytes, bytes);
}

/** The part of a tilemap that lies on the canvas, as an image of the canvas's size. */
export async function tilemapImage(
  cel: Cel,
  bits: TileBits,
  tiles: Tiles,
  canvas: Size,
  colorAt: ColorLookup,
  pace: Pace,
): Promise<WordImage> {
  const { content } = cel;
  const { width, height } = tiles;
  const cellAt = cellsIn(await storedBytes(content, bits.bytes, pace), bits);
  const image = blankImage(canvas);
  const right = Math.min(canvas.width - cel.x, content.width * width);
  await inBands(canvas, pace, (top, bottom) => {
    for (let y = Math.max(0, top - cel.y); y < Math.min(bottom - cel.y, content.height * height); y++) {
      for (let x = Math.max(0, -cel.x); x < right; x++) {
        const cell = cellAt(Math.trunc(y / height) * content.width + Math.trunc(x / width));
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
  });
  return image;
}
