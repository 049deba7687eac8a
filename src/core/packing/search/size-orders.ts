import type { Size } from '../../geometry';

export type SizeOrder = (a: Size, b: Size) => number;

const byHeight: SizeOrder = (a, b) => b.height - a.height || b.width - a.width;
const byWidth: SizeOrder = (a, b) => b.width - a.width || b.height - a.height;
export const byArea: SizeOrder = (a, b) => b.width * b.height - a.width * a.height || byHeight(a, b);
const byLongSide: SizeOrder = (a, b) =>
  Math.max(b.width, b.height) - Math.max(a.width, a.height) || byArea(a, b);

/** Ways to put the awkward boxes first. None is best for every set of sprites. */
export const SIZE_ORDERS: readonly SizeOrder[] = [byHeight, byArea, byLongSide, byWidth];
