import { imageTypeById, type PageEncoders } from '../../core/export/image-types';
import type { ExportTarget } from '../../core/model/export-target';
import type { Pixels } from '../../core/pixels/pixels';
import { loadSharp } from '../decode/sharp/load-sharp';
import { encodeIndexedPng, encodePng, type PngOptions } from './png-writer';

export function encodePage(
  page: Pixels,
  { image, quality }: Pick<ExportTarget, 'image' | 'quality'>,
  options: PngOptions,
): Promise<Uint8Array> {
  const type = imageTypeById(image);
  const encoders: PageEncoders = {
    png: () => encodePng(page, options),
    indexedPng: () => encodeIndexedPng(page, options),
    sharp: async (format, settings) => {
      const sharp = await loadSharp();
      const raw = { width: page.width, height: page.height, channels: 4 } as const;
      const input = sharp(page.data, { raw, limitInputPixels: false });
      return (type.alpha ? input : input.removeAlpha()).toFormat(format, settings).toBuffer();
    },
  };
  return type.encode(encoders, quality);
}
