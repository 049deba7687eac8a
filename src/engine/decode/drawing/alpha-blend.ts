import { OPAQUE, wordOf } from '../../../core/pixels/pixel-words';

/** Takes and gives pixel words; `opacity` is 0 to 255. */
export type Blender = (below: number, above: number, opacity: number) => number;

/** a × b / 255, rounded. */
export function scale255(a: number, b: number): number {
  const product = a * b + 128;
  return (product + (product >> 8)) >> 8;
}

function mixed(below: number, above: number, shift: number, share: number, whole: number): number {
  const from = (below >> shift) & 255;
  return from + Math.trunc(((((above >> shift) & 255) - from) * share) / whole);
}

/** Ordinary compositing of straight alpha, rounded as Aseprite rounds it. */
export function blendNormal(below: number, above: number, opacity: number): number {
  const share = scale255(above >>> 24, opacity);
  const belowAlpha = below >>> 24;
  if (belowAlpha === 0 || share === 255) return (above & ~OPAQUE) | (share << 24);
  const alpha = share + belowAlpha - scale255(belowAlpha, share);
  return wordOf(
    mixed(below, above, 0, share, alpha),
    mixed(below, above, 8, share, alpha),
    mixed(below, above, 16, share, alpha),
    alpha,
  );
}
