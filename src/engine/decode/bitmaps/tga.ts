import { OPAQUE, wordOf } from '../../../core/pixels/pixel-words';
import type { Pixels } from '../../../core/pixels/pixels';
import { ByteReader } from '../bytes/byte-reader';
import { asPixels, blankImage, ignoreUnusedAlpha, makeOpaque, type WordImage } from '../drawing/word-image';
import { checkImageSize } from '../image-limits';

const MAPPED = 1;
const TRUE_COLOR = 2;
const GREY = 3;
const COMPRESSED = 8;
const LONGEST_RUN = 128;

const ALPHA_BITS = 0x0f;
const RIGHT_TO_LEFT = 0x10;
const TOP_TO_BOTTOM = 0x20;

type ColorReader = () => number;

function unsupported(depth: number): Error {
  return new Error(`TGA of this kind with ${depth} bits a pixel is not supported`);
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
      throw new Error(`the pixel before byte ${reader.position} is not in its palette`);
    return color;
  };
}

function readRuns(reader: ByteReader, nextColor: ColorReader, words: Int32Array): void {
  for (let at = 0; at < words.length;) {
    const packet = reader.u8();
    const end = Math.min(words.length, at + (packet % LONGEST_RUN) + 1);
    if (packet >= LONGEST_RUN) words.fill(nextColor(), at, end);
    else for (let next = at; next < end; next++) words[next] = nextColor();
    at = end;
  }
}

function turnUpright({ width, words }: WordImage, descriptor: number): void {
  const upsideDown = (descriptor & TOP_TO_BOTTOM) === 0;
  // Reversing everything flips both ways, so rows may then have to be flipped back.
  if (upsideDown) words.reverse();
  if (upsideDown === ((descriptor & RIGHT_TO_LEFT) !== 0)) return;
  for (let at = 0; at < words.length; at += width) words.subarray(at, at + width).reverse();
}

export function decodeTga(bytes: Uint8Array): Pixels {
  const reader = new ByteReader(bytes);
  const [idLength, hasPalette, type] = reader.bytes(3);
  const kind = type & ~COMPRESSED;
  if (hasPalette > 1 || ![MAPPED, TRUE_COLOR, GREY].includes(kind))
    throw new Error('it has no valid TGA header');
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
  const nextColor = colorReader(reader, kind, depth, palette);
  const image = blankImage(size);
  if (type & COMPRESSED) readRuns(reader, nextColor, image.words);
  else for (let at = 0; at < image.words.length; at++) image.words[at] = nextColor();

  // Writers of 32 bits often forget to declare their alpha; the spare bit of 16 counts only when declared.
  const hasSpareBit = kind !== GREY && (kind === MAPPED ? entryDepth : depth) <= 16;
  if ((descriptor & ALPHA_BITS) === 0) (hasSpareBit ? makeOpaque : ignoreUnusedAlpha)(image.words);
  else if (hasSpareBit) ignoreUnusedAlpha(image.words);
  turnUpright(image, descriptor);
  return asPixels(image);
}
