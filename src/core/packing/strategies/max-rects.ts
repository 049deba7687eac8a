import type { Rect, Size } from '../../geometry';
import type { Box, PlacedBox } from '../box';
import type { Contest } from '../contest';
import { FreeSpace, lowestEdge, smallestOf, snuggest, type FitRule } from '../free-space';
import { seededRandom } from '../random';
import { SIZE_ORDERS } from '../size-orders';
import { assertValidPage } from '../validate';
import type { Strategy } from './strategy';

/** Above this many boxes a skyline is as dense and tries far more layouts in the same time. */
const MOST_BOXES_TO_COMPETE = 60;
const STEPS_PER_INSERT = 8;
const HOLES_PER_STEP = 8;

/** MaxRects remembers every hole, so it can work around fixed boxes and tuck small ones under large ones. */
export const maxRects: Strategy = {
  weight: ({ boxes, fixed }) => (fixed.length > 0 || boxes.length <= MOST_BOXES_TO_COMPETE ? 1 : 0),

  *search(contest: Contest): Iterable<number> {
    const { boxes, fixed, space } = contest;
    const smallest = smallestOf(boxes);
    const holes = FreeSpace.holesAround(fixed, space.bin, smallest);
    const orders: Box[][] = [];
    const random = seededRandom(boxes.length);
    for (let trial = 0; ; trial++) {
      yield STEPS_PER_INSERT;
      // Around fixed boxes, the smallest page often keeps their width or their height.
      const keepsSide = fixed.length > 0 && (trial === 1 || trial === 2);
      const frame = keepsSide ? contest.winningFrame(0, trial === 2) : contest.frame(trial);
      if (!frame) continue;
      const isEarly = trial < 8;
      const choice = isEarly ? 0 : random(SIZE_ORDERS.length);
      orders[choice] ??= boxes.toSorted(SIZE_ORDERS[choice]);
      const rule = isEarly || random(2) ? lowestEdge : snuggest;
      const placed = yield* fillHoles(orders[choice], holes, frame, rule, contest.isComplete);
      if (placed) contest.enter(frame, placed);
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
): Generator<number, PlacedBox[] | undefined> {
  const free = new FreeSpace(frame, smallestOf(boxes), holes);
  const placed: PlacedBox[] = [];
  yield Math.floor(holes.length / HOLES_PER_STEP);
  for (const box of boxes) {
    const spot = free.insert(box, rule);
    if (spot) placed.push(spot);
    else if (needsAll) return undefined;
    yield STEPS_PER_INSERT + Math.floor(free.freeRects.length / HOLES_PER_STEP);
  }
  assertValidPage(placed, [], frame);
  return placed;
}
