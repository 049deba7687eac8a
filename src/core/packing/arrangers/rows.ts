import { areaOf } from '../../geometry';
import { type Pages } from '../box';
import { arrangeInOrder } from './in-order';
import { spread } from '../search/random';
import type { SheetTask } from '../sheet-task';
import type { Steps } from '../work-meter';

const MOST_WIDTHS = 400;

/** Each class starts a row and wraps at the width that gives the smallest page. */
export function arrangeRows(task: SheetTask): Steps<Pages> {
  const { space, boxes } = task;
  // Rows waste room, so the best width can lie well above the square root of the area.
  const widest = Math.min(space.bin.width, 3 * Math.sqrt(areaOf(boxes)));
  const widths = new Set<number>();
  for (let n = 1; n <= MOST_WIDTHS; n++) widths.add(space.sideUp(Math.ceil(widest * spread(n))));
  return arrangeInOrder(task, space.bin.width, widths);
}
