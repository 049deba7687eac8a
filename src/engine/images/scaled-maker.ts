import { scaledSize } from '../../core/export/scales';
import { formatSize, rectOf, turned, type Size } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import type { Resampling } from '../../core/model/export-target';
import type { Region } from '../../core/model/sheet';
import type { Pace } from '../../core/pace';
import type { ImageRequest } from '../../core/sources/image-request';
import { decodeSource, isVector } from '../decode/decode-source';
import type { DecodedFrame, DecodedSource } from '../decode/decoded-source';
import { UNSCALED, type ImageMaker } from './image-maker';
import { measureImage, ONE_PIXEL, type MeasuredImage } from './measure-image';
import { pixelsOfSprite, refuseRegion } from './region';
import { reachOf, resample } from './resample';
import { visibleBox } from './trim';

/** The same part of a picture that has been drawn at `scale`, where its size is `drawn`. */
function scaledRegion(region: Region, scale: number, drawn: Size): Region {
  const stored = scaledSize(turned(region, region.rotation !== 'none'), scale);
  const size = scaledSize(region, scale);
  const shift = (at: number, room: number): number => Math.min(Math.round(at * scale), room);
  const { original } = region;
  const whole = original && scaledSize(original, scale);
  return {
    ...region,
    ...size,
    x: shift(region.x, drawn.width - stored.width),
    y: shift(region.y, drawn.height - stored.height),
    original: whole && {
      ...whole,
      x: shift(original.x, whole.width - size.width),
      y: shift(original.y, whole.height - size.height),
    },
  };
}

/** Why no image can be made at this size, or undefined when one can. */
export function refuseScaledSize(size: Size): string | undefined {
  if (Math.max(size.width, size.height) <= LIMITS.side) return undefined;
  return `it would be ${formatSize(size)}, over the limit of ${LIMITS.side} px a side`;
}

/** Resamples each sprite alone and untrimmed, so that neighbours never mix. Vectors are drawn at the scale. */
export class ScaledMaker implements ImageMaker {
  private readonly drawnToScale = new WeakSet<DecodedFrame>();

  constructor(
    private readonly scale: number,
    private readonly resampling: Resampling,
  ) {}

  async decode(bytes: Uint8Array, path: string, pace: Pace): Promise<DecodedSource> {
    const decoded = await decodeSource(bytes, path, { scale: this.scale, pace });
    if (isVector(bytes)) for (const frame of decoded.frames) this.drawnToScale.add(frame);
    return decoded;
  }

  async make(
    frame: DecodedFrame,
    request: ImageRequest,
    spare: boolean,
    pace: Pace,
  ): Promise<MeasuredImage | string> {
    const { region } = request;
    if (this.drawnToScale.has(frame)) {
      return UNSCALED.make(
        frame,
        { ...request, region: region && scaledRegion(region, this.scale, frame) },
        spare,
        pace,
      );
    }
    const size = scaledSize(region?.original ?? region ?? frame, this.scale);
    const refusal = (region && refuseRegion(frame, region)) ?? refuseScaledSize(size);
    if (refusal !== undefined) return refusal;
    const whole = await pixelsOfSprite(frame, region, pace);
    // A margin that is going to be trimmed need not be scaled.
    const area = request.trim
      ? reachOf((await visibleBox(whole, 0, pace)) ?? ONE_PIXEL, whole, size)
      : rectOf(size);
    const scaled = await resample(whole, size, this.resampling, pace, area);
    return measureImage(scaled, request, true, pace, { ...area, ...size });
  }
}
