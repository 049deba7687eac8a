import { extentOf, type Box, type BoxRect } from './box';
import { maxRects } from './max-rects';
import { MAX_ASPECT_RATIO, MAY_END, PageSearch, type Strategy } from './page-search';
import type { PageSpace, SheetTask } from './page-space';
import { skyline } from './skyline-search';
import type { Steps } from './work-meter';

/** The strategies run in this order, and each has to beat the best layout of those before it. */
const STRATEGIES: readonly Strategy[] = [skyline, maxRects];

/** An oblong page is widened by this factor at most. */
const MOST_GROWTH = 1.1;

interface SearchRequest {
  readonly boxes: readonly Box[];
  readonly fixed: readonly BoxRect[];
  readonly steps: number;
  /** Ends the search at the first layout that holds every box. */
  readonly anyFit?: boolean;
}

/** The smallest layout of all the boxes on one page, or else the fullest page that some of them make. */
export function* searchPage({ space, meter }: SheetTask, request: SearchRequest): Steps<readonly BoxRect[]> {
  if (request.boxes.length === 0) return [];
  const search = new PageSearch(request.boxes, request.fixed, space);
  const weights = STRATEGIES.map((strategy) => strategy.weight(search));
  const totalWeight = weights.reduce((sum, weight) => sum + weight);
  const isOver = (): boolean =>
    meter.isStopped || search.isOptimal || (!!request.anyFit && search.isComplete);
  for (const [index, strategy] of STRATEGIES.entries()) {
    if (weights[index] === 0 || (search.hasResult && isOver())) continue;
    let left = Math.ceil((request.steps * weights[index]) / totalWeight);
    for (const steps of strategy.run(search, left)) {
      if (steps !== MAY_END) {
        left -= steps;
        if (meter.count(steps)) yield* meter.pause();
      }
      if (search.hasResult && (steps === MAY_END ? left <= 0 || isOver() : meter.isStopped)) break;
    }
  }
  const needsWidening = search.isBestOblong && search.isComplete && request.fixed.length === 0;
  return needsWidening ? widened(search.bestLayout(), space) : search.bestLayout();
}

/**
 * Brings a slightly oblong page back to 2:1 by moving its outermost box outwards. For example, two 16 px
 * squares with 2 px of padding make 34×16, which becomes 34×17. The page must have no fixed boxes.
 */
function widened(placed: readonly BoxRect[], space: PageSpace): readonly BoxRect[] {
  const extent = extentOf(placed);
  const page = space.pageOf(extent);
  const [axis, short, long] =
    page.width < page.height ? (['x', 'width', 'height'] as const) : (['y', 'height', 'width'] as const);
  const wanted = space.binOf({ ...page, [short]: Math.ceil(page[long] / MAX_ASPECT_RATIO) });
  const isAffordable = space.pageOf(wanted)[short] <= page[short] * MOST_GROWTH;
  if (!isAffordable || wanted[short] > space.maxBin[short]) return placed;
  const outermost = placed.findLastIndex((rect) => rect[axis] + rect[short] === extent[short]);
  return placed.with(outermost, { ...placed[outermost], [axis]: wanted[short] - placed[outermost][short] });
}
