import type { Size } from '../../../core/geometry';
import { inBands, inParts, type Pace } from '../../../core/pace';
import { OPAQUE, wordOf } from '../../../core/pixels/pixel-words';
import type { Pixels } from '../../../core/pixels/pixels';
import { ByteReader } from '../bytes/byte-reader';
import { asPixels, blankImage, ignoreUnusedAlpha, makeOpaque, type WordImage } from '../drawing/word-image';
import { FileFault } from '../file-fault';
import { checkImageSize, type FileLength } from '../image-limits';

const MAPPED = 1;
const TRUE_COLOR = 2;
const GREY = 3;
const COMPRESSED = 8;
const LONGEST_RUN = 128;

const ALPHA_BITS = 0x0f;
const RIGHT_TO_LEFT = 0x10;
const TOP_TO_BOTTOM = 0x20;

type ColorReader = () => number;

interface TgaHeader extends Size {
  readonly isCompressed: boolean;
  readonly depth: number;
  readonly descriptor: number;
  /** Whether its colours have one bit left for alpha, at most. */
  readonly hasSpareBit: boolean;
  readonly nextColor: ColorReader;
}

function unsupported(depth: number): FileFault {
  return new FileFault(`TGA of this kind with ${depth} bits a pixel is not supported`);
}

function trueColorReader(reader: ByteReader, depth: number): ColorReader {
  if (depth === 15 || depth === 16) {
    const widened = (bits: number): number => Math.round(((bits & 31) * 255) / 31);
    return () => {
      const pixel = reader.u16();
      return wordOf(widened(pixel >> 10), widened(pixel >> 5), widened(pixel), (pixel >> 15) * 255);
    };
  }
  if (depth !== 24 && depth !== 32) throw unsupported(depth);
  return () => {
    const b = reader.u8();
    const g = reader.u8();
    return wordOf(reader.u8(), g, b, depth === 32 ? reader.u8() : 255);
  };
}

function colorReader(
  reader: ByteReader,
  kind: number,
  depth: number,
  palette: readonly number[],
): ColorReader {
  if (kind === TRUE_COLOR) return trueColorReader(reader, depth);
  if (depth !== 8 && depth !== 16) throw unsupported(depth);
  if (kind === GREY) return () => (reader.u8() * 0x010101) | (depth === 16 ? reader.u8() << 24 : OPAQUE);
  return () => {
    const color: number | undefined = palette[depth === 8 ? reader.u8() : reader.u16()];
    if (color === undefined)
      throw new FileFault(`the pixel before byte ${reader.position} is not in its palette`);
    return color;
  };
}

async function readPixels(reader: ByteReader, header: TgaHeader, pace: Pace): Promise<WordImage> {
  const { nextColor, isCompressed } = header;
  const image = blankImage(header);
  const { words } = image;
  // A run may reach past the end of a part.
  let filled = 0;
  await inParts(words.length, pace, (_, to) => {
    let at = filled;
    while (at < to) {
      const packet = isCompressed ? reader.u8() : LONGEST_RUN - 1;
      const end = Math.min(words.length, at + (packet % LONGEST_RUN) + 1);
      if (packet >= LONGEST_RUN) words.fill(nextColor(), at, end);
      else for (let next = at; next < end; next++) words[next] = nextColor();
      at = end;
    }
    filled = at;
  });
  return image;
}

async function turnUpright(image: WordImage, descriptor: number, pace: Pace): Promise<void> {
  const { width, height, words } = image;
  const row = (y: number): Int32Array => words.subarray(y * width, (y + 1) * width);
  if (descriptor & RIGHT_TO_LEFT) {
    await inBands(image, pace, (top, bottom) => {
      for (let y = top; y < bottom; y++) row(y).reverse();
    });
  }
  if (descriptor & TOP_TO_BOTTOM) return;
  const spare = new Int32Array(width);
  await inBands({ width, height: height >> 1 }, pace, (top, bottom) => {
    for (let y = top; y < bottom; y++) {
      spare.set(row(y));
      row(y).set(row(height - 1 - y));
      row(height - 1 - y).set(spare);
    }
  });
}

/** Leaves the reader at the first pixel. */
function readHeader(reader: ByteReader): TgaHeader {
  const [idLength, hasPalette, type] = reader.bytes(3);
  const kind = type & ~COMPRESSED;
  if (hasPalette > 1 || ![MAPPED, TRUE_COLOR, GREY].includes(kind))
    throw new FileFault('it has no valid TGA header');
  const [firstEntry, entryCount, entryDepth] = [reader.u16(), reader.u16(), reader.u8()];
  reader.skip(4);
  const size = { width: reader.u16(), height: reader.u16() };
  checkImageSize(size);
  const [depth, descriptor] = reader.bytes(2);
  reader.skip(idLength);

  const palette: number[] = [];
  if (hasPalette) {
    const nextEntry = trueColorReader(reader, entryDepth);
    for (let index = 0; index < entryCount; index++) palette[firstEntry + index] = nextEntry();
  }
  return {
    ...size,
    isCompressed: (type & COMPRESSED) !== 0,
    depth,
    descriptor,
    hasSpareBit: kind !== GREY && (kind === MAPPED ? entryDepth : depth) <= 16,
    nextColor: colorReader(reader, kind, depth, palette),
  };
}

/** Throws for a header that must not be decoded. */
export function tgaLength(start: Uint8Array): FileLength {
  const reader = new ByteReader(start);
  const { width, height, depth, isCompressed } = readHeader(reader);
  const plain = reader.position + width * height * Math.ceil(depth / 8);
  // At worst, each pixel is a packet of its own.
  return isCompressed
    ? { least: reader.position, most: plain + width * height }
    : { least: plain, most: plain };
}

export async function decodeTga(bytes: Uint8Array, pace: Pace): Promise<Pixels> {
  const reader = new ByteReader(bytes);
  const header = readHeader(reader);
  const { descriptor, hasSpareBit } = header;
  const image = await readPixels(reader, header, pace);
  // Writers of 32 bits often forget to declare their alpha; the spare bit of 16 counts only when declared.
  if ((descriptor & ALPHA_BITS) === 0)
    await (hasSpareBit ? makeOpaque : ignoreUnusedAlpha)(image.words, pace);
  else if (hasSpareBit) await ignoreUnusedAlpha(image.words, pace);
  await turnUpright(image, descriptor, pace);
  return asPixels(image);
}
