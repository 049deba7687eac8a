import RBush, { type BBox } from 'rbush';
import { boundsOf, inflate, pixelBox, type Rect } from '../geometry';
import { LIMITS } from '../limits';
import { counted, inputError, type InputError } from '../notice';

function middleOf(rect: Rect): number {
  return rect.y + rect.height / 2;
}

function isBeneath(rect: Rect, other: Rect): boolean {
  return (
    rect.x < other.x + other.width &&
    other.x < rect.x + rect.width &&
    middleOf(rect) >= other.y + other.height
  );
}

/** Row by row from the top, and from the left in each. A row ends at a rectangle below it or below one of its own. */
export function inReadingOrder(rects: readonly Rect[]): Rect[] {
  const rows: Rect[][] = [];
  let row: Rect[] = [];
  let bottom = -Infinity;
  for (const rect of rects.toSorted((a, b) => a.y - b.y || a.x - b.x)) {
    const isLevel =
      rect.y === row[0]?.y || (middleOf(rect) <= bottom && !row.some((other) => isBeneath(rect, other)));
    if (!isLevel) rows.push((row = []));
    row.push(rect);
    bottom = Math.max(isLevel ? bottom : -Infinity, rect.y + rect.height);
  }
  return rows.flatMap((each) => each.sort((a, b) => a.x - b.x || a.y - b.y));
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

export function tooManySlices(advice: string): InputError {
  return inputError(
    'too-many-slices',
    `This gives more than the limit of ${counted(LIMITS.sprites, 'sprite')}. ${advice}`,
  );
}
