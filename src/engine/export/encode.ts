import type { Sharp } from 'sharp';
import type { ExportTarget, ImageType } from '../../core/model/export-target';
import type { Pixels } from '../../core/pixels/pixels';
import { loadSharp } from '../decode/sharp/load-sharp';
import { encodeIndexedPng, encodePng, type PngOptions } from './png-writer';

type SharpEncoder = (image: Sharp, quality: number | undefined) => Sharp;

// Chroma is never subsampled where that can be chosen: it would smear colour across the edges of sprites.
const SHARP_ENCODERS: Record<Exclude<ImageType, 'png'>, SharpEncoder> = {
  png8: (image, quality = 100) => image.png({ palette: true, quality }),
  webp: (image, quality) =>
    // Without `exact`, libwebp rewrites the colour under zero alpha.
    image.webp(
      quality === undefined
        ? { lossless: true, exact: true }
        : { quality, exact: true, smartSubsample: true },
    ),
  avif: (image, quality = 80) => image.avif({ quality, chromaSubsampling: '4:4:4' }),
  jpeg: (image, quality = 90) => image.removeAlpha().jpeg({ quality, chromaSubsampling: '4:4:4' }),
};

export async function encodePage(
  page: Pixels,
  { image: type, quality }: Pick<ExportTarget, 'image' | 'quality'>,
  options: PngOptions,
): Promise<Uint8Array> {
  if (type === 'png') return encodePng(page, options);
  const exact = type === 'png8' && quality === undefined ? await encodeIndexedPng(page, options) : undefined;
  if (exact) return exact;
  const sharp = await loadSharp();
  const raw = { width: page.width, height: page.height, channels: 4 } as const;
  return SHARP_ENCODERS[type](sharp(page.data, { raw, limitInputPixels: false }), quality).toBuffer();
}
