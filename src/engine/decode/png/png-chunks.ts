import { crc32 } from 'node:zlib';
import type { Size } from '../../../core/geometry';
import { inParts, type Pace } from '../../../core/pace';
import { FileFault } from '../file-fault';
import { checkImageSize } from '../image-limits';

export const GREY = 0;
export const RGB = 2;
export const INDEXED = 3;
export const GREY_ALPHA = 4;
export const RGBA = 6;

export interface PngFile extends Size {
  depth: number;
  colorType: number;
  interlaced: boolean;
  palette: Uint8Array | undefined;
  transparency: Uint8Array | undefined;
  readonly compressed: Uint8Array[];
  hasExif: boolean;
  /** Those of an animated PNG. */
  readonly frames: { readonly control: Uint8Array; readonly compressed: Uint8Array[] }[];
  /** How often the animation plays; 0 for ever, undefined if the file announces none. */
  plays: number | undefined;
}

const DEPTHS = new Map([
  [GREY, [1, 2, 4, 8, 16]],
  [RGB, [8, 16]],
  [INDEXED, [1, 2, 4, 8]],
  [GREY_ALPHA, [8, 16]],
  [RGBA, [8, 16]],
]);

const [IHDR, PLTE, IDAT, IEND, tRNS, eXIf, acTL, fcTL, fdAT, CgBI] =
  'IHDR PLTE IDAT IEND tRNS eXIf acTL fcTL fdAT CgBI'
    .split(' ')
    .map((name) => Buffer.from(name).readInt32BE());
/** Set in the name of a chunk that a reader may pass over. */
const OPTIONAL = 0x20000000;
const SIGNATURE_LENGTH = 8;
/** The length, the name and the checksum. */
const CHUNK_OVERHEAD = 12;
/** How much of a file is checked between two chances to cancel. */
const PART_BYTES = 2 ** 20;

function int32(bytes: Uint8Array, at: number): number {
  return (bytes[at] << 24) | (bytes[at + 1] << 16) | (bytes[at + 2] << 8) | bytes[at + 3];
}

function chunkName(bytes: Uint8Array, at: number): string {
  return String.fromCharCode(...bytes.subarray(at + 4, at + 8)).replace(/[^a-z]/gi, '?');
}

function readHeader(bytes: Uint8Array, chunk: number): PngFile {
  const type = int32(bytes, chunk + 4);
  if (type === CgBI)
    throw new FileFault('Xcode has converted it to a form of PNG that only Apple devices read');
  if (type !== IHDR || int32(bytes, chunk) !== 13) throw new FileFault('its PNG header is missing');
  const at = chunk + 8;
  const png: PngFile = {
    width: int32(bytes, at) >>> 0,
    height: int32(bytes, at + 4) >>> 0,
    depth: bytes[at + 8],
    colorType: bytes[at + 9],
    interlaced: bytes[at + 12] === 1,
    palette: undefined,
    transparency: undefined,
    compressed: [],
    hasExif: false,
    frames: [],
    plays: undefined,
  };
  checkImageSize(png);
  if (!DEPTHS.get(png.colorType)?.includes(png.depth)) {
    throw new FileFault(`PNG has no color type ${png.colorType} with ${png.depth} bits a sample`);
  }
  if (bytes[at + 10] !== 0 || bytes[at + 11] !== 0 || bytes[at + 12] > 1) {
    throw new FileFault('its header names an unknown compression, filter or interlace method');
  }
  return png;
}

/** Throws for a header that must not be decoded. `start` need be no more of the file than that. */
export function checkPngHeader(start: Uint8Array): void {
  readHeader(start, SIGNATURE_LENGTH);
}

/** Whether the image that other programs show is no part of the animation, and only stands in for it. */
export function hidesDefaultImage({ frames, compressed, plays }: PngFile): boolean {
  return plays !== undefined && frames.length > 0 && frames[0].compressed[0] !== compressed[0];
}

async function longChecksum(bytes: Uint8Array, pace: Pace): Promise<number> {
  let sum = 0;
  await inParts(bytes.length, pace, (from, to) => (sum = crc32(bytes.subarray(from, to), sum)), PART_BYTES);
  return sum;
}

/** Walks the whole file and verifies the checksum of every chunk that decides a pixel. */
export async function readPngChunks(bytes: Uint8Array, pace: Pace): Promise<PngFile> {
  let png: PngFile | undefined;
  for (let at = SIGNATURE_LENGTH; ;) {
    const length = int32(bytes, at) >>> 0;
    const next = at + length + CHUNK_OVERHEAD;
    if (next > bytes.length)
      throw new FileFault(`the file is cut short, in the chunk that starts at byte ${at}`);
    const type = int32(bytes, at + 4);
    const start = at + 8;
    const end = start + length;
    const needed = (type & OPTIONAL) === 0 || type === tRNS || type === fcTL || type === fdAT;
    if (needed && type !== IEND) {
      const checked = bytes.subarray(at + 4, end);
      const sum = length > PART_BYTES ? await longChecksum(checked, pace) : crc32(checked);
      if ((sum | 0) !== int32(bytes, end)) {
        throw new FileFault(`the ${chunkName(bytes, at)} chunk at byte ${at} is damaged (wrong checksum)`);
      }
    }
    if (!png) png = readHeader(bytes, at);
    else if (type === IDAT) {
      const data = bytes.subarray(start, end);
      png.compressed.push(data);
      png.frames.at(-1)?.compressed.push(data);
    } else if (type === PLTE) png.palette = bytes.subarray(start, end);
    else if (type === tRNS) png.transparency = bytes.subarray(start, end);
    else if (type === eXIf) png.hasExif = true;
    else if (type === acTL) png.plays = int32(bytes, start + 4);
    else if (type === fcTL) png.frames.push({ control: bytes.subarray(start, end), compressed: [] });
    else if (type === fdAT) png.frames.at(-1)?.compressed.push(bytes.subarray(start + 4, end));
    else if (type === IEND) break;
    else if (needed) throw new FileFault(`it has an unexpected ${chunkName(bytes, at)} chunk at byte ${at}`);
    if (Math.floor(next / PART_BYTES) > Math.floor(at / PART_BYTES)) await pace.giveWay();
    at = next;
  }
  if (png.compressed.length === 0) throw new FileFault('it has no pixel data');
  if (png.colorType === INDEXED && !png.palette) throw new FileFault('its palette is missing');
  return png;
}
