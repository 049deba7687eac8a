import type { Size } from '../../../core/geometry';
import { inBands, type Pace } from '../../../core/pace';
import { OPAQUE, wordOf } from '../../../core/pixels/pixel-words';
import type { Pixels } from '../../../core/pixels/pixels';
import { ByteReader } from '../bytes/byte-reader';
import { asPixels, blankImage, ignoreUnusedAlpha, type WordImage } from '../drawing/word-image';
import { FileFault } from '../file-fault';
import { checkImageSize, type FileLength } from '../image-limits';

const PLAIN = 0;
const RUNS_OF_8_BITS = 1;
const RUNS_OF_4_BITS = 2;
const BIT_FIELDS = 3;
const ALPHA_BIT_FIELDS = 6;
const DEPTHS = new Map([
  [PLAIN, [1, 2, 4, 8, 16, 24, 32]],
  [RUNS_OF_8_BITS, [8]],
  [RUNS_OF_4_BITS, [4]],
  [BIT_FIELDS, [16, 32]],
  [ALPHA_BIT_FIELDS, [16, 32]],
]);

const FILE_HEADER = 14;
const CORE_HEADER = 12;
const INFO_HEADER = 40;
const HEADER_WITH_ALPHA_MASK = 56;

interface BmpHeader extends Size {
  readonly pixelsAt: number;
  readonly topDown: boolean;
  readonly depth: number;
  readonly compression: number;
  /** Red, green, blue and alpha. */
  readonly masks: readonly number[];
  readonly palette: Int32Array;
}

function readMasks(reader: ByteReader, headerSize: number, depth: number, compression: number): number[] {
  if (compression !== BIT_FIELDS && compression !== ALPHA_BIT_FIELDS) {
    return depth === 16 ? [0x7c00, 0x3e0, 0x1f, 0] : [0xff0000, 0xff00, 0xff, depth === 32 ? 0xff000000 : 0];
  }
  reader.position = FILE_HEADER + INFO_HEADER;
  const hasAlpha = compression === ALPHA_BIT_FIELDS || headerSize >= HEADER_WITH_ALPHA_MASK;
  return [reader.u32(), reader.u32(), reader.u32(), hasAlpha ? reader.u32() : 0];
}

function readHeader(bytes: Uint8Array): BmpHeader {
  const reader = new ByteReader(bytes, 10);
  const pixelsAt = reader.u32();
  const headerSize = reader.u32();
  const isCore = headerSize === CORE_HEADER;
  if (!isCore && headerSize < INFO_HEADER) throw new FileFault('its BMP header is of an unknown kind');
  const width = isCore ? reader.u16() : reader.i32();
  const signedHeight = isCore ? reader.u16() : reader.i32();
  const height = Math.abs(signedHeight);
  checkImageSize({ width, height });
  reader.skip(2);
  const depth = reader.u16();
  const compression = isCore ? PLAIN : reader.u32();
  if (!DEPTHS.get(compression)?.includes(depth)) {
    throw new FileFault(`BMP with compression ${compression} and ${depth} bits a pixel is not supported`);
  }
  const masks = readMasks(reader, headerSize, depth, compression);

  const palette = new Int32Array(depth <= 8 ? 1 << depth : 0).fill(OPAQUE);
  const entrySize = isCore ? 3 : 4;
  reader.position = FILE_HEADER + headerSize;
  if (pixelsAt < reader.position) throw new FileFault('its BMP header is damaged');
  for (let index = 0; index < palette.length && reader.position + entrySize <= pixelsAt; index++) {
    const [b, g, r] = reader.bytes(entrySize);
    palette[index] = wordOf(r, g, b, 255);
  }
  return { width, height, pixelsAt, topDown: signedHeight < 0, depth, compression, masks, palette };
}

function rowStart({ topDown, width, height }: BmpHeader, storedRow: number): number {
  return (topDown ? storedRow : height - 1 - storedRow) * width;
}

/** Takes the masked bits out of a pixel and widens them to 0 to 255. */
function channelReader(mask: number): (pixel: number) => number {
  if (mask === 0) return () => 0;
  const shift = 31 - Math.clz32(mask & -mask);
  const factor = 255 / (mask >>> shift);
  return (pixel) => Math.round(((pixel & mask) >>> shift) * factor);
}

function plainRows({ width, height, depth }: BmpHeader): { stride: number; length: number } {
  const rowBytes = (width * depth + 7) >> 3;
  const stride = (rowBytes + 3) & ~3;
  // Some writers leave out the padding of the last row.
  return { stride, length: stride * (height - 1) + rowBytes };
}

async function readRows(reader: ByteReader, header: BmpHeader, pace: Pace): Promise<WordImage> {
  const { width, depth, palette } = header;
  const { stride, length } = plainRows(header);
  const data = reader.bytes(length);
  const image = blankImage(header);
  const [red, green, blue, alpha] = header.masks.map(channelReader);
  await inBands(header, pace, (top, bottom) => {
    for (let y = top; y < bottom; y++) {
      for (let x = 0, to = rowStart(header, y); x < width; x++, to++) {
        const at = y * stride + ((x * depth) >> 3);
        if (depth <= 8) {
          image.words[to] = palette[(data[at] >> (8 - depth - ((x * depth) & 7))) & (palette.length - 1)];
          continue;
        }
        let pixel = 0;
        for (let bit = 0; bit < depth; bit += 8) pixel |= data[at + (bit >> 3)] << bit;
        image.words[to] = wordOf(red(pixel), green(pixel), blue(pixel), alpha(pixel));
      }
    }
  });
  await ignoreUnusedAlpha(image.words, pace);
  return image;
}

const END_OF_ROW = 0;
const END_OF_IMAGE = 1;
const JUMP = 2;
const RUNS_BETWEEN_PAUSES = 4096;

/** Pixels that the runs jump over stay transparent, as they do in browsers. */
async function readRuns(reader: ByteReader, header: BmpHeader, pace: Pace): Promise<WordImage> {
  const { width, height, depth, palette } = header;
  const image = blankImage(header);
  let x = 0;
  let y = 0;
  const put = (byte: number, indexInRun: number): void => {
    const index = depth === 8 ? byte : indexInRun % 2 === 0 ? byte >> 4 : byte & 15;
    if (x < width) image.words[rowStart(header, y) + x] = palette[index];
    x++;
  };
  for (let run = 1; y < height; run++) {
    if (run % RUNS_BETWEEN_PAUSES === 0) await pace.giveWay();
    const count = reader.u8();
    const value = reader.u8();
    if (count > 0) for (let index = 0; index < count; index++) put(value, index);
    else if (value === END_OF_IMAGE) break;
    else if (value === END_OF_ROW) [x, y] = [0, y + 1];
    else if (value === JUMP) [x, y] = [x + reader.u8(), y + reader.u8()];
    else {
      const literal = reader.bytes(((value * depth + 15) >> 4) * 2);
      for (let index = 0; index < value; index++) put(literal[(index * depth) >> 3], index);
    }
  }
  return image;
}

function hasRuns({ compression }: BmpHeader): boolean {
  return compression === RUNS_OF_8_BITS || compression === RUNS_OF_4_BITS;
}

/** Throws for a header that must not be decoded. */
export function bmpLength(start: Uint8Array): FileLength {
  const header = readHeader(start);
  if (hasRuns(header)) return { least: header.pixelsAt, most: Infinity };
  const end = header.pixelsAt + plainRows(header).length;
  return { least: end, most: end };
}

export async function decodeBmp(bytes: Uint8Array, pace: Pace): Promise<Pixels> {
  const header = readHeader(bytes);
  const reader = new ByteReader(bytes, header.pixelsAt);
  return asPixels(await (hasRuns(header) ? readRuns : readRows)(reader, header, pace));
}
