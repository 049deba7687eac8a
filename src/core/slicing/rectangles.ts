import RBush, { type BBox } from 'rbush';
import { boundsOf, inflate, type Rect } from '../geometry';

/** Row by row from the top, and from the left in each. Rectangles are in one row when they are mostly level. */
export function inReadingOrder<T extends Rect>(rects: readonly T[]): T[] {
  const rows: T[][] = [];
  // The stretch of heights that all of the current row share.
  let top = -Infinity;
  let bottom = -Infinity;
  for (const rect of rects.toSorted((a, b) => a.y - b.y || a.x - b.x)) {
    const end = rect.y + rect.height;
    const sharedEnd = Math.min(bottom, end);
    const isLevel = rows.length > 0 && 2 * (sharedEnd - rect.y) >= Math.min(rect.height, bottom - top);
    if (isLevel) rows[rows.length - 1].push(rect);
    else rows.push([rect]);
    [top, bottom] = [rect.y, isLevel ? sharedEnd : end];
  }
  return rows.flatMap((row) => row.sort((a, b) => a.x - b.x || a.y - b.y));
}

/** The first and the last pixel on each axis. */
function pixelBox({ x, y, width, height }: Rect): BBox {
  return { minX: x, minY: y, maxX: x + width - 1, maxY: y + height - 1 };
}

/** Joins rectangles that overlap, and with a `distance` above 0 those with a gap of at most that, until none do. */
export function mergeNearby(rects: readonly Rect[], distance: number): Rect[] {
  const reach = distance > 0 ? distance + 1 : 0;
  const tree = new RBush<BBox & { rect: Rect }>();
  for (let rect of rects) {
    for (;;) {
      const near = tree.search(pixelBox(inflate(rect, reach)));
      if (near.length === 0) break;
      for (const entry of near) tree.remove(entry);
      rect = boundsOf([rect, ...near.map((entry) => entry.rect)]) ?? rect;
    }
    tree.insert({ ...pixelBox(rect), rect });
  }
  return tree.all().map((entry) => entry.rect);
}
