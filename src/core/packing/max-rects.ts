import type { Rect, Size } from '../geometry';
import { SIZE_ORDERS, type Box, type BoxRect } from './box';
import { bestShortSideFit, bottomLeft, FreeSpace, smallestOf } from './free-space';
import type { FitRule } from './hole-index';
import { MAY_END, type PageSearch, type Strategy, type StrategyRun } from './page-search';
import { seededRandom } from '../random';
import { checkPage } from './validate';
import type { Work } from './work-meter';

/** Above this many boxes a skyline is as dense and tries far more layouts in the same time. */
const MOST_BOXES = 60;
/** The first trials sort by height and place bottom-left. Later ones choose the order and the rule at random. */
const TRIALS_BY_HEIGHT = 8;
const STEPS_PER_TRIAL = 60;

/** MaxRects remembers every hole, so it can work around fixed boxes and tuck small ones under large ones. */
export const maxRects: Strategy = {
  weight: ({ boxes, fixed }) => (fixed.length > 0 || boxes.length <= MOST_BOXES ? 1 : 0),

  *run(search: PageSearch): StrategyRun {
    const { boxes, fixed, space } = search;
    const holes = yield* FreeSpace.holesAround(fixed, space.maxBin, smallestOf(boxes));
    const orders: Box[][] = [];
    const random = seededRandom(boxes.length);
    for (let trial = 0; ; trial++) {
      // Around fixed boxes, the smallest page often keeps their width or their height.
      const sidesToKeep = fixed.length > 0 ? 2 : 0;
      const keepsSide = trial >= 1 && trial <= sidesToKeep;
      const bin = keepsSide ? search.improvingBin(0, trial === 2) : search.nthBin(trial);
      if (bin) {
        const isEarly = trial < TRIALS_BY_HEIGHT;
        const order = isEarly ? 0 : random(SIZE_ORDERS.length);
        orders[order] ??= boxes.toSorted(SIZE_ORDERS[order]);
        const rule = isEarly || random(2) ? bottomLeft : bestShortSideFit;
        search.offer(bin, yield* fillHoles(orders[order], holes, bin, rule, search.isComplete));
      }
      yield STEPS_PER_TRIAL;
      if (trial >= sidesToKeep) yield MAY_END;
    }
  },
};

/** Places the boxes in order. With `needsAll` it gives up at the first that has no room. */
function* fillHoles(
  boxes: readonly Box[],
  holes: readonly Rect[],
  bin: Size,
  rule: FitRule,
  needsAll: boolean,
): Work<BoxRect[]> {
  const free = new FreeSpace(bin, smallestOf(boxes), holes);
  const placed: BoxRect[] = [];
  yield holes.length >> 2;
  for (const box of boxes) {
    const rect = free.insert(box, rule);
    if (rect) placed.push(rect);
    else if (needsAll) return [];
    yield free.stepsPerChange;
  }
  // The check is no part of the search, so it uses none of the budget.
  Array.from(checkPage(placed, [], bin));
  return placed;
}
