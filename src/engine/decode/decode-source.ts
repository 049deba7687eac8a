import { isNinePatchName } from '../../core/file-types';
import type { DecodedSource } from './decoded-source';
import { sourceTypeOf, type SourceType } from './image-type';
import { readNinePatch } from './nine-patch';
import { checkPngHeader, readPngChunks, type PngFile } from './png/png-chunks';
import { isOrdinaryPng, pngPixels } from './png/png-pixels';

export { isVector } from './image-type';

export interface DecodeOptions {
  /** Draws a vector source at this scale. Other sources ignore it. */
  readonly scale?: number;
}

async function decodeByType(bytes: Uint8Array, type: SourceType, scale: number): Promise<DecodedSource> {
  if (type === 'Aseprite') return (await import('./aseprite/decode-aseprite')).decodeAseprite(bytes);
  if (type === 'BMP') return { frames: [{ key: '', ...(await import('./bitmaps/bmp')).decodeBmp(bytes) }] };
  if (type === 'TGA') return { frames: [{ key: '', ...(await import('./bitmaps/tga')).decodeTga(bytes) }] };
  return (await import('./sharp/decode-with-sharp')).decodeWithSharp(bytes, type, scale);
}

async function decodeUnusualPng(bytes: Uint8Array, png: PngFile): Promise<DecodedSource> {
  if (isOrdinaryPng(png)) return (await import('./png/animated-png')).decodeAnimatedPng(png);
  const still = await decodeByType(bytes, 'PNG', 1);
  if (png.frames.length <= 1) return still;
  const warning =
    'only its first frame is used; save an animated PNG with 8 bits, no interlacing and no EXIF';
  return { ...still, warnings: [warning] };
}

/** Throws as `decodeSource` would, where the start of a file is enough to refuse it. */
export function checkSourceStart(start: Uint8Array, fileName: string): void {
  if (sourceTypeOf(start, fileName) === 'PNG') checkPngHeader(start);
}

/**
 * The images of a file, as stored. Errors and warnings are clauses without the file's name or a full stop,
 * such as "the file is empty".
 */
export async function decodeSource(
  bytes: Uint8Array,
  fileName: string,
  options: DecodeOptions = {},
): Promise<DecodedSource> {
  const type = sourceTypeOf(bytes, fileName);
  if (type !== 'PNG') return decodeByType(bytes, type, options.scale ?? 1);
  const png = readPngChunks(bytes);
  const isAnimated = png.frames.length > 1;
  const source =
    isOrdinaryPng(png) && !isAnimated
      ? { frames: [{ key: '', width: png.width, height: png.height, data: pngPixels(png) }] }
      : await decodeUnusualPng(bytes, png);
  return !isAnimated && isNinePatchName(fileName) ? readNinePatch(source.frames[0]) : source;
}
