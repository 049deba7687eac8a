import type { DecodedSource } from './decoded-source';
import { sourceTypeOf, type SourceType } from './image-type';
import { readPngChunks } from './png/png-chunks';
import { isOrdinaryPng, pngPixels } from './png/png-pixels';

export { isVector } from './image-type';

export interface DecodeOptions {
  /** Draws a vector source at this scale. Other sources ignore it. */
  readonly scale?: number;
}

async function decodeOther(bytes: Uint8Array, type: SourceType, scale: number): Promise<DecodedSource> {
  const { decodeWithSharp } = await import('./decode-with-sharp');
  return decodeWithSharp(bytes, type, scale);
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
  if (type !== 'PNG') return decodeOther(bytes, type, options.scale ?? 1);
  const png = readPngChunks(bytes);
  if (!isOrdinaryPng(png)) return decodeOther(bytes, type, 1);
  return { frames: [{ key: '', width: png.width, height: png.height, data: pngPixels(png) }] };
}
