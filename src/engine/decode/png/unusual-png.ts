import { crc32 } from 'node:zlib';
import type { Pace } from '../../../core/pace';
import type { Pixels } from '../../../core/pixels/pixels';
import type { DecodedSource } from '../decoded-source';
import { decodeAnimatedPng } from './animated-png';
import { hidesDefaultImage, type PngFile } from './png-chunks';
import { isOrdinaryPng, pngPixels } from './png-pixels';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');

function bigEndian(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(name: string, data: Uint8Array | undefined): Uint8Array[] {
  return data ? [bigEndian(data.length), Buffer.from(name), data, bigEndian(crc32(data, crc32(name)))] : [];
}

/** sharp knows nothing of a PNG's frames, so it gets one as a file of its own. */
function stillFile(png: PngFile): Uint8Array {
  const kind = Uint8Array.of(png.depth, png.colorType, 0, 0, Number(png.interlaced));
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', Buffer.concat([bigEndian(png.width), bigEndian(png.height), kind])),
    ...chunk('PLTE', png.palette),
    ...chunk('tRNS', png.transparency),
    ...png.compressed.flatMap((data) => chunk('IDAT', data)),
    ...chunk('IEND', new Uint8Array()),
  ]);
}

/** A PNG that is animated, or that `pngPixels` cannot read. */
export async function decodeUnusualPng(bytes: Uint8Array, png: PngFile, pace: Pace): Promise<DecodedSource> {
  if (isOrdinaryPng(png)) return decodeAnimatedPng(png, (still) => pngPixels(still, pace), pace);
  const { decodeWithSharp } = await import('../sharp/decode-with-sharp');
  const bySharp = async (still: PngFile): Promise<Pixels> =>
    (await decodeWithSharp(stillFile(still), 'PNG', 1, pace)).frames[0];
  const first = await (hidesDefaultImage(png)
    ? decodeAnimatedPng({ ...png, frames: png.frames.slice(0, 1) }, bySharp, pace)
    : decodeWithSharp(bytes, 'PNG', 1, pace));
  if (png.frames.length <= 1) return first;
  const warning =
    'only its first frame is used; save an animated PNG with 8 bits, no interlacing and no EXIF';
  return { ...first, warnings: [warning] };
}
