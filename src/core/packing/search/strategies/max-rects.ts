import type { Rect, Size } from '../../../geometry';
import type { Box, PlacedBox } from '../../box';
import type { Contest } from '../contest';
import { FreeSpace, lowestEdge, smallestOf, snuggest, type FitRule } from '../free-space';
import { seededRandom } from '../random';
import { SIZE_ORDERS } from '../size-orders';
import { assertValidPage } from '../../validate';
import type { Work } from '../../work-meter';
import { MAY_END, type Search, type Strategy } from './strategy';

/** Above this many boxes a skyline is as dense and tries far more layouts in the same time. */
const MOST_BOXES_TO_COMPETE = 60;
const TRIALS_BY_HEIGHT = 8;
const STEPS_PER_TRIAL = 60;

/** MaxRects remembers every hole, so it can work around fixed boxes and tuck small ones under large ones. */
export const maxRects: Strategy = {
  weight: ({ boxes, fixed }) => (fixed.length > 0 || boxes.length <= MOST_BOXES_TO_COMPETE ? 1 : 0),

  *search(contest: Contest): Search {
    const { boxes, fixed, space } = contest;
    const holes = yield* FreeSpace.holesAround(fixed, space.bin, smallestOf(boxes));
    const orders: Box[][] = [];
    const random = seededRandom(boxes.length);
    for (let trial = 0; ; trial++) {
      // Around fixed boxes, the smallest page often keeps their width or their height.
      const sidesToKeep = fixed.length > 0 ? 2 : 0;
      const keepsSide = trial >= 1 && trial <= sidesToKeep;
      const frame = keepsSide ? contest.winningFrame(0, trial === 2) : contest.frame(trial);
      if (frame) {
        const isEarly = trial < TRIALS_BY_HEIGHT;
        const order = isEarly ? 0 : random(SIZE_ORDERS.length);
        orders[order] ??= boxes.toSorted(SIZE_ORDERS[order]);
        const rule = isEarly || random(2) ? lowestEdge : snuggest;
        contest.enter(frame, yield* fillHoles(orders[order], holes, frame, rule, contest.isComplete));
      }
      yield STEPS_PER_TRIAL;
      if (trial >= sidesToKeep) yield MAY_END;
    }
  },
};

/** Places the boxes in order. With `needsAll` it gives up at the first that has no room. */
export function* fillHoles(
  boxes: readonly Box[],
  holes: readonly Rect[],
  frame: Size,
  rule: FitRule,
  needsAll: boolean,
): Work<PlacedBox[]> {
  const free = new FreeSpace(frame, smallestOf(boxes), holes);
  const placed: PlacedBox[] = [];
  yield holes.length >> 2;
  for (const box of boxes) {
    const spot = free.insert(box, rule);
    if (spot) placed.push(spot);
    else if (needsAll) return [];
    yield free.stepsPerChange;
  }
  assertValidPage(placed, [], frame);
  return placed;
}
