import { LIMITS } from '../limits';
import type { ExportTarget, ImageType } from '../model/export-target';

export interface ImageTypeFacts {
  readonly label: string;
  readonly extension: string;
  readonly alpha: boolean;
  /** The longest side of a page, in pixels. */
  readonly side: number;
  readonly takesQuality: boolean;
}

export const IMAGE_TYPE_FACTS: Readonly<Record<ImageType, ImageTypeFacts>> = {
  png: { label: 'PNG', extension: '.png', alpha: true, side: LIMITS.side, takesQuality: false },
  png8: { label: 'PNG8', extension: '.png', alpha: true, side: LIMITS.side, takesQuality: true },
  webp: { label: 'WebP', extension: '.webp', alpha: true, side: 16_383, takesQuality: true },
  avif: { label: 'AVIF', extension: '.avif', alpha: true, side: LIMITS.side, takesQuality: true },
  jpeg: { label: 'JPEG', extension: '.jpg', alpha: false, side: LIMITS.side, takesQuality: true },
};

export const QUALITY_RANGE = { min: 1, max: 100 } as const;

export function isLossless({ image, quality }: Pick<ExportTarget, 'image' | 'quality'>): boolean {
  return image === 'png' || (image === 'webp' && quality === undefined);
}
