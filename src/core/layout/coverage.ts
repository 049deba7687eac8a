import { groupBy } from '../data/group-by';
import { areaOf, clamp, type Rect, type Size } from '../geometry';
import { footprint, mergeGroupOf, type Placement } from '../model/placements';
import { forEachCollision } from '../pages/collisions';
import type { ResolvedSheet } from '../resolve/resolved-sheet';

function clipped(rect: Rect, page: Size): Rect {
  const x = clamp(rect.x, 0, page.width);
  const y = clamp(rect.y, 0, page.height);
  const width = clamp(rect.x + rect.width, 0, page.width) - x;
  return { x, y, width, height: clamp(rect.y + rect.height, 0, page.height) - y };
}

/** Sweeps down the page in bands, within each of which the same rectangles are open. */
function unionArea(rects: readonly Rect[]): number {
  const byX = rects.toSorted((a, b) => a.x - b.x);
  const edges = [...new Set(rects.flatMap((rect) => [rect.y, rect.y + rect.height]))].sort((a, b) => a - b);
  let area = 0;
  for (let band = 1; band < edges.length; band++) {
    let reached = 0;
    for (const { x, y, width, height } of byX) {
      if (y >= edges[band] || y + height < edges[band] || x + width <= reached) continue;
      area += (x + width - Math.max(x, reached)) * (edges[band] - edges[band - 1]);
      reached = x + width;
    }
  }
  return area;
}

/** The share of the pages that lies under the placements, from 0 to 1, overlaps counted once. */
export function coverageOf(placements: readonly (Placement | undefined)[], pages: readonly Size[]): number {
  const distinct = [...groupBy(placements, (placement) => mergeGroupOf(placement) ?? placement).values()]
    .map(([placement]) => placement)
    .filter((placement) => placement !== undefined)
    .map((placement) => ({ placement, rect: clipped(footprint(placement), pages[placement.page]) }));
  const overlapping = new Set<(typeof distinct)[number]>();
  forEachCollision(distinct, 0, (first, second) => overlapping.add(first).add(second));
  let covered = areaOf(distinct.filter((it) => !overlapping.has(it)).map(({ rect }) => rect));
  for (const onPage of groupBy(overlapping, ({ placement }) => placement.page).values()) {
    covered += unionArea(onPage.map(({ rect }) => rect));
  }
  return covered / areaOf(pages);
}

export function coverage({ sprites, pages }: ResolvedSheet): number {
  return coverageOf(
    sprites.map(({ placement }) => placement),
    pages,
  );
}

/** Bytes that the pages take as RGBA textures. */
export function textureBytes({ pages }: ResolvedSheet): number {
  return 4 * areaOf(pages);
}
