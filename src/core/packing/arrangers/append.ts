import type { Rect } from '../../geometry';
import { addTo, placeAt, type Pages, type PlacedBox } from '../box';
import { Flow, pageStart } from './flow';
import type { SheetTask } from '../sheet-task';
import type { Steps } from '../work-meter';

const STEPS_PER_BOX = 20;

/** Puts each box after the item before it: to its right, else on a new row, else on the next page. */
export function* arrangeAppended({ boxes, fixed, space, meter }: SheetTask): Steps<Pages> {
  const flow = new Flow(fixed);
  const lying = new Map<number, { page: number; rect: Rect }>();
  for (const [page, placed] of fixed) for (const rect of placed) lying.set(rect.box.index, { page, rect });
  const pages = new Map<number, PlacedBox[]>();
  let cursor = pageStart(0);
  let previous = -1;
  for (const box of boxes) {
    let before = box.index - 1;
    while (before > previous && !lying.has(before)) before--;
    const anchor = lying.get(before);
    if (anchor) cursor = flow.after(anchor.page, anchor.rect);
    cursor = flow.advance(cursor, box, space.bin);
    const placed = placeAt(box, cursor.x - box.width, cursor.y);
    flow.take(cursor.page, placed);
    addTo(pages, cursor.page, placed);
    previous = box.index;
    if (meter.count(STEPS_PER_BOX)) yield* meter.pause();
  }
  return pages;
}
