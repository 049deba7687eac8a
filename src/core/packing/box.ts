import { turned, type Rect, type Size } from '../geometry';
import type { PackItem } from './pack-job';

/**
 * An item with its extrusion all round and its padding to the right and below. Boxes may touch, so
 * nothing past `PageSpace` needs to know about gaps.
 */
export interface Box extends Size, Pick<PackItem, 'canRotate' | 'row' | 'group' | 'subgroup'> {
  /** Of its item in the job. */
  readonly index: number;
}

/** Width and height are as it lies: swapped when it is turned. */
export interface PlacedBox extends Rect {
  readonly box: Box;
}

/** What lies on each page. A page with nothing on it may be missing. */
export type Pages = ReadonlyMap<number, readonly PlacedBox[]>;

export function placeAt(box: Box, x: number, y: number, isTurned: boolean = false): PlacedBox {
  const { width, height } = turned(box, isTurned);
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

export function withoutPlaced(boxes: readonly Box[], placed: readonly PlacedBox[]): Box[] {
  const gone = new Set(placed.map(({ box }) => box));
  return boxes.filter((box) => !gone.has(box));
}

export function addTo<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
