import { inflate, overlaps, type Rect } from '../geometry';
import { footprint, mergeGroupOf, type Placement } from '../model/placements';

/** A sprite as far as collisions go. Its shape is the rectangle of its placement. */
export interface Placed {
  readonly placement: Placement | undefined;
}

/** Whether two sprites share a pixel, or have fewer than `gap` pixels between them. */
export function collide({ placement: a }: Placed, { placement: b }: Placed, gap: number = 0): boolean {
  if (!a || !b || a.page !== b.page) return false;
  return overlaps(inflate(footprint(a), gap), footprint(b));
}

interface Bounds<Item> extends Rect {
  readonly item: Item;
}

function boundsByPage<Item extends Placed>(items: readonly Item[]): Iterable<Bounds<Item>[]> {
  const mergeGroups = new Set<string | undefined>();
  const pages = new Map<number, Bounds<Item>[]>();
  for (const item of items) {
    const { placement } = item;
    const mergeGroup = mergeGroupOf(placement);
    if (!placement || mergeGroups.has(mergeGroup)) continue;
    if (mergeGroup !== undefined) mergeGroups.add(mergeGroup);
    const { x, y, width, height } = footprint(placement);
    const bounds = { item, x, y, width, height };
    if (!pages.get(placement.page)?.push(bounds)) pages.set(placement.page, [bounds]);
  }
  return pages.values();
}

/**
 * Calls `visit` for every two of the items that `collide`, the upper one first.
 * Merged duplicates count as one, under the first of them.
 */
export function forEachCollision<Item extends Placed>(
  items: readonly Item[],
  gap: number,
  visit: (first: Item, second: Item) => void,
): void {
  for (const page of boundsByPage(items)) {
    page.sort((a, b) => a.y - b.y);
    // This sweep makes a million comparisons at 10,000 sprites, so it reads plain numbers.
    const lefts = Int32Array.from(page.map(({ x }) => x));
    const rights = Int32Array.from(page.map(({ x, width }) => x + width + gap));
    const tops = Int32Array.from(page.map(({ y }) => y));
    for (let at = 0; at < page.length; at++) {
      const { item, y, height } = page[at];
      const bottom = y + height + gap;
      for (let next = at + 1; next < tops.length && tops[next] < bottom; next++) {
        const isNear = lefts[next] < rights[at] && lefts[at] < rights[next];
        if (isNear && collide(item, page[next].item, gap)) visit(item, page[next].item);
      }
    }
  }
}
