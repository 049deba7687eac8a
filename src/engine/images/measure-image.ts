import { hash } from 'node:crypto';
import type { Rect, Size } from '../../core/geometry';
import type { Region } from '../../core/model/sheet';
import type { Pixels } from '../../core/pixels/pixels';
import type { Measure } from '../../core/sources/image-request';
import type { ImageFacts } from '../../core/sources/source-table';
import { cutsVisible } from './check-trim';
import { cutPixels } from './copy-pixels';
import { cutRegion, isEmpty, refuseRegion, restoreMargin } from './region';
import { clearHidden, visibleBox } from './trim';
import { blankPixels } from '../../core/pixels/pixel-words';

export interface MeasuredImage {
  readonly facts: ImageFacts;
  readonly kept: Pixels;
}

const ONE_PIXEL: Rect = { x: 0, y: 0, width: 1, height: 1 };

function describe(whole: Size, box: Rect, kept: Pixels, { keepHidden }: Measure): MeasuredImage {
  if (!keepHidden) clearHidden(kept);
  const digest = `${kept.width}x${kept.height}-${hash('sha256', kept.data, 'base64url').slice(0, 22)}`;
  return { facts: { width: whole.width, height: whole.height, box, hash: digest }, kept };
}

/** A view keeps its whole parent alive. */
function fillsItsBuffer({ data }: Pixels): boolean {
  return data.byteLength > data.buffer.byteLength * 0.9;
}

/** Trims and hashes an image. One that is `spare` may be changed and kept instead of copied. A string says why there is no image. */
export function measureImage(image: Pixels, measure: Measure, spare: boolean): MeasuredImage | string {
  const { width, height, data } = image;
  const box = measure.trim ? visibleBox(image, measure.alphaThreshold) : { x: 0, y: 0, width, height };
  if (measure.trim && cutsVisible(image, box, measure.alphaThreshold))
    return 'trimming would cut visible pixels, which is a fault in Spritey';
  if (!box) return describe(image, ONE_PIXEL, blankPixels(ONE_PIXEL), measure);
  const reusable = spare && box.width === width && box.height === height && fillsItsBuffer(image);
  return describe(image, box, reusable ? { width, height, data } : cutPixels(image, box), measure);
}

/** A string says why there is no image. */
export function measureRegion(image: Pixels, region: Region, measure: Measure): MeasuredImage | string {
  const refusal = refuseRegion(image, region);
  if (refusal !== undefined) return refusal;
  const cut = cutRegion(image, region);
  const { original, width, height } = region;
  if (!original) return measureImage(cut, measure, true);
  if (!measure.trim || isEmpty(region)) return measureImage(restoreMargin(cut, original), measure, true);
  return describe(original, { x: original.x, y: original.y, width, height }, cut, measure);
}
