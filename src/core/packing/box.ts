import { turned, type Rect, type Size } from '../geometry';
import type { PackItem } from './pack-job';

/**
 * A size that the packer has to place: an item with its extrusion all round, and its padding to the
 * right and below. Boxes may touch, so only `PageSpace` needs to know about gaps.
 *
 *     ┌───────────────┬─────────┐
 *     │   extrusion   │         │
 *     │   ┌───────┐   │         │
 *     │   │ item  │   │         │
 *     │   └───────┘   │         │
 *     ├───────────────┘         │
 *     │                 padding │
 *     └─────────────────────────┘
 */
export interface Box extends Size, Pick<PackItem, 'canRotate' | 'row' | 'group' | 'subgroup'> {
  /** The index of its item in the job. */
  readonly index: number;
}

/** The rectangle that a box covers in its bin. A rotated box has its width and height swapped here. */
export interface BoxRect extends Rect {
  readonly box: Box;
}

/** The boxes on each page, by page number. An empty page may be missing. */
export type Pages = ReadonlyMap<number, readonly BoxRect[]>;

export function placeAt(box: Box, x: number, y: number, rotated: boolean = false): BoxRect {
  const { width, height } = turned(box, rotated);
  return { x, y, width, height, box };
}

/** How far the rectangles reach from the origin, and at least `least`. */
export function extentOf(rects: readonly Rect[], least: Size = { width: 0, height: 0 }): Size {
  let { width, height } = least;
  for (const rect of rects) {
    width = Math.max(width, rect.x + rect.width);
    height = Math.max(height, rect.y + rect.height);
  }
  return { width, height };
}

export function withoutPlaced(boxes: readonly Box[], placed: readonly BoxRect[]): Box[] {
  const gone = new Set(placed.map(({ box }) => box));
  return boxes.filter((box) => !gone.has(box));
}

export type SizeOrder = (a: Size, b: Size) => number;

const byHeight: SizeOrder = (a, b) => b.height - a.height || b.width - a.width;
const byWidth: SizeOrder = (a, b) => b.width - a.width || b.height - a.height;
export const byArea: SizeOrder = (a, b) => b.width * b.height - a.width * a.height || byHeight(a, b);
const byLongSide: SizeOrder = (a, b) =>
  Math.max(b.width, b.height) - Math.max(a.width, a.height) || byArea(a, b);

/** Sort orders that put large boxes first. No one order is best for every set of sprites. */
export const SIZE_ORDERS: readonly SizeOrder[] = [byHeight, byArea, byLongSide, byWidth];
