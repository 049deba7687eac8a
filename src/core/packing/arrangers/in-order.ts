import type { Size } from '../../geometry';
import { addTo, placeAt, type Box, type Pages, type PlacedBox } from '../box';
import { Contest } from '../search/contest';
import { Flow, nextRow, pageStart, type Cursor } from './flow';
import type { SheetTask } from '../sheet-task';
import type { Steps } from '../work-meter';

/**
 * Sets the boxes in their own order, each new `row` on a new row. Full pages are `width` wide; the
 * last page is the best that any of `lastWidths` gives.
 */
export function* arrangeInOrder(task: SheetTask, width: number, lastWidths: Iterable<number>): Steps<Pages> {
  const { space, meter } = task;
  const flow = new Flow(task.fixed);
  const pages = flowPages(task.boxes, flow, { width, height: space.bin.height });
  const [page, placed] = [...pages].at(-1) ?? [0, []];
  const boxes = placed.map(({ box }) => box);
  const contest = new Contest(boxes, task.fixed.get(page) ?? [], space);
  contest.enter(space.bin, placed);
  const widest = boxes.reduce((most, box) => Math.max(most, box.width), 0);
  let left = task.steps;
  for (const lastWidth of lastWidths) {
    if (left <= 0 || meter.isStopped) break;
    if (lastWidth < widest) continue;
    const frame = { width: lastWidth, height: space.bin.height };
    const trial = flowPage(boxes, flow, frame, page);
    contest.enter(frame, trial);
    left -= trial.length;
    if (meter.count(trial.length)) yield* meter.pause();
  }
  return new Map<number, readonly PlacedBox[]>(pages).set(page, contest.winner());
}

function advance(flow: Flow, cursor: Cursor, boxes: readonly Box[], index: number, frame: Size): Cursor {
  const startsRow = index > 0 && boxes[index].row !== boxes[index - 1].row;
  return flow.advance(startsRow ? nextRow(cursor) : cursor, boxes[index], frame);
}

/** As many of the boxes as stay on the page. */
function flowPage(boxes: readonly Box[], flow: Flow, frame: Size, page: number): PlacedBox[] {
  const placed: PlacedBox[] = [];
  let cursor = pageStart(page);
  for (const [index, box] of boxes.entries()) {
    cursor = advance(flow, cursor, boxes, index, frame);
    if (cursor.page !== page) break;
    placed.push(placeAt(box, cursor.x - box.width, cursor.y));
  }
  return placed;
}

function flowPages(boxes: readonly Box[], flow: Flow, frame: Size): Map<number, PlacedBox[]> {
  const ties = [lastOfTies(boxes, 'group'), lastOfTies(boxes, 'subgroup')];
  const staysWhole = (from: Cursor, first: number, last: number): boolean => {
    let cursor = from;
    for (let index = first; index <= last && cursor.page === from.page; index++) {
      cursor = advance(flow, cursor, boxes, index, frame);
    }
    return cursor.page === from.page;
  };
  const pages = new Map<number, PlacedBox[]>();
  let cursor = pageStart(0);
  let wholeUntil = -1;
  for (const [index, box] of boxes.entries()) {
    for (const lastOf of ties) {
      const last = lastOf.get(index);
      if (last === undefined || index <= wholeUntil) continue;
      const start = [cursor, pageStart(cursor.page + 1)].find((from) => staysWhole(from, index, last));
      if (start) [cursor, wholeUntil] = [start, last];
    }
    cursor = advance(flow, cursor, boxes, index, frame);
    addTo(pages, cursor.page, placeAt(box, cursor.x - box.width, cursor.y));
  }
  return pages;
}

/** From the position of each tie's first box to that of its last. */
function lastOfTies(boxes: readonly Box[], tie: 'group' | 'subgroup'): Map<number, number> {
  const firsts = new Map<number, number>();
  const lasts = new Map<number, number>();
  for (const [index, box] of boxes.entries()) {
    if (box[tie] < 0) continue;
    const first = firsts.get(box[tie]) ?? index;
    firsts.set(box[tie], first);
    lasts.set(first, index);
  }
  return lasts;
}
