import { clamp, type Point, type Size } from '../geometry';
import { LIMITS } from '../limits';
import type { PackingSettings } from '../model/packing-settings';
import { legalSideDown, legalSideUp, marginOf } from '../packing/page-rules';

/** The top-left corner is the origin of every position, so only the other edges move. */
export const HANDLES = ['corner', 'right', 'bottom'] as const;
export type Handle = (typeof HANDLES)[number];

export function handlePoint(handle: Handle, { width, height }: Size): Point {
  return { x: handle === 'bottom' ? width / 2 : width, y: handle === 'right' ? height / 2 : height };
}

function nearestLegalSide(wanted: number, packing: PackingSettings): number {
  const least = legalSideUp(2 * marginOf(packing) + 1, packing);
  const side = clamp(Math.round(wanted), least, legalSideDown(LIMITS.side, packing));
  const [below, above] = [legalSideDown(side, packing), legalSideUp(side, packing)];
  return side - below <= above - side ? below : above;
}

/** The legal size that is nearest to having `handle` at `to`. */
export function resizedPage(page: Size, handle: Handle, to: Point, packing: PackingSettings): Size {
  const width = handle === 'bottom' ? page.width : nearestLegalSide(to.x, packing);
  const height = handle === 'right' ? page.height : nearestLegalSide(to.y, packing);
  if (!packing.square) return { width, height };
  const side = { right: width, bottom: height, corner: Math.max(width, height) }[handle];
  return { width: side, height: side };
}
