import { groupBy } from '../data/group-by';
import { overlaps } from '../geometry';
import { footprint, type Placement } from '../model/placements';
import { sharedRectKey } from './merged-sprites';

/**
 * Calls `visit` with the indices of every two placements that share a pixel.
 * Merged duplicates count as one, under the first of them.
 */
export function forEachOverlap(
  placements: readonly (Placement | undefined)[],
  visit: (first: number, second: number) => void,
): void {
  const seen = new Set<string>();
  const boxes = placements.flatMap((placement, index) => {
    const shared = sharedRectKey(placement);
    if (!placement || (shared !== undefined && seen.size === seen.add(shared).size)) return [];
    return { index, page: placement.page, rect: footprint(placement) };
  });
  for (const page of groupBy(boxes, (box) => box.page).values()) {
    page.sort((a, b) => a.rect.y - b.rect.y);
    // This loop makes a million comparisons at 10,000 sprites, so it reads plain numbers.
    const lefts = Int32Array.from(page.map(({ rect }) => rect.x));
    const rights = Int32Array.from(page.map(({ rect }) => rect.x + rect.width));
    const tops = Int32Array.from(page.map(({ rect }) => rect.y));
    for (let at = 0; at < page.length; at++) {
      const { rect, index } = page[at];
      const bottom = rect.y + rect.height;
      for (let next = at + 1; next < tops.length && tops[next] < bottom; next++) {
        if (lefts[next] < rights[at] && lefts[at] < rights[next]) visit(index, page[next].index);
      }
    }
  }
}

/** By sprite index: the sprite that it has grown into since it was placed. */
export function grownOverlaps(
  stored: readonly (Placement | undefined)[],
  shown: readonly (Placement | undefined)[],
): Map<number, number> {
  const victims = new Map<number, number>();
  const grew = stored.map((old, index) => {
    const now = shown[index];
    return old !== undefined && now !== undefined && (now.width > old.width || now.height > old.height);
  });
  if (!grew.includes(true)) return victims;
  forEachOverlap(shown, (first, second) => {
    const [a, b] = [stored[first], stored[second]];
    if (a && b && overlaps(footprint(a), footprint(b))) return;
    if (grew[first]) victims.set(first, second);
    if (grew[second]) victims.set(second, first);
  });
  return victims;
}
