import { areaOf, clamp, type Rect, type Size } from '../geometry';
import { groupBy } from '../data/group-by';
import { footprint, type Placement } from '../model/placements';
import type { Sheet } from '../model/sheet';
import type { SourceTable } from '../sources/source-table';
import { sharedRectKey } from './merged-sprites';
import { forEachOverlap } from './overlaps';
import { pageSizes } from './pages';
import { shownPlacements } from './shown-placements';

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
  const distinct = [...groupBy(placements, (placement) => sharedRectKey(placement) ?? placement).values()]
    .map(([placement]) => placement)
    .filter((placement) => placement !== undefined);
  const overlapping = new Set<number>();
  forEachOverlap(distinct, (first, second) => overlapping.add(first).add(second));
  const rects = distinct.map((placement) => clipped(footprint(placement), pages[placement.page]));
  let covered = areaOf(rects.filter((_, index) => !overlapping.has(index)));
  for (const indices of groupBy(overlapping, (index) => distinct[index].page).values()) {
    covered += unionArea(indices.map((index) => rects[index]));
  }
  return covered / areaOf(pages);
}

export function coverage(sheet: Sheet, table: SourceTable): number {
  return coverageOf(shownPlacements(sheet, table), pageSizes(sheet));
}

/** Bytes that the pages take as RGBA textures. */
export function textureBytes(sheet: Sheet): number {
  return 4 * areaOf(pageSizes(sheet));
}
