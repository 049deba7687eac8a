import { addTo } from '../data/group-by';
import { areaOf, type Rect, type Size } from '../geometry';
import { placeAt, type Box, type BoxRect, type Pages } from './box';
import { Flow, nextRow, pageStart, type Cursor } from './flow';
import { PageSearch } from './page-search';
import type { SheetTask } from './page-space';
import { spread } from '../random';
import type { Steps } from './work-meter';

const MOST_ROW_WIDTHS = 400;
const STEPS_PER_APPEND = 20;

/** Each class starts a row and wraps at the width that gives the smallest page. */
export function arrangeRows(task: SheetTask): Steps<Pages> {
  const { space, boxes } = task;
  // Rows waste room, so the best width can lie well above the square root of the area.
  const widest = Math.min(space.maxBin.width, 3 * Math.sqrt(areaOf(boxes)));
  const widths = new Set<number>();
  for (let n = 1; n <= MOST_ROW_WIDTHS; n++) widths.add(space.sideUp(Math.ceil(widest * spread(n))));
  return arrangeInOrder(task, space.maxBin.width, widths);
}

/**
 * Equal cells in the order of the boxes, skipping every cell that a fixed box touches. With `columns` 0 the
 * smallest page decides the number of columns, unless `keepsColumns` asks for that of the existing grid.
 */
export function* arrangeGrid(task: SheetTask, columns: number, keepsColumns: boolean): Steps<Pages> {
  const { maxBin } = task.space;
  const cell = cellOf([...task.boxes, ...[...task.fixed.values()].flat()], maxBin);
  const fixed = new Map(
    [...task.fixed].map(([page, all]) => [page, all.map((rect) => cellsUnder(rect, cell))]),
  );
  const boxes = task.boxes.map((box): Box => ({ ...box, ...cell, canRotate: false, row: 0 }));
  const most = Math.floor(maxBin.width / cell.width);
  const reach = task.space.reachOf(fixed.get(0) ?? []);
  const kept = keepsColumns && reach.height > cell.height ? Math.floor(reach.width / cell.width) : 0;
  const chosen = Math.min(most, columns || kept);
  const widths = chosen ? [] : columnChoices(most, boxes.length, cell).map((count) => count * cell.width);
  const cells = yield* arrangeInOrder({ ...task, boxes, fixed }, (chosen || most) * cell.width, widths);
  const own = new Map(task.boxes.map((box) => [box.index, box]));
  const inCell = ({ box, x, y }: BoxRect): BoxRect => placeAt(own.get(box.index) ?? box, x, y);
  return new Map([...cells].map(([page, placed]) => [page, placed.map(inCell)]));
}

function cellOf(sizes: readonly Size[], maxBin: Size): Size {
  let width = 1;
  let height = 1;
  for (const size of sizes) {
    if (size.width > maxBin.width || size.height > maxBin.height) continue;
    width = Math.max(width, size.width);
    height = Math.max(height, size.height);
  }
  return { width, height };
}

function cellsUnder(placed: BoxRect, cell: Size): BoxRect {
  const x = Math.floor(placed.x / cell.width) * cell.width;
  const y = Math.floor(placed.y / cell.height) * cell.height;
  const width = Math.ceil((placed.x + placed.width - x) / cell.width) * cell.width;
  const height = Math.ceil((placed.y + placed.height - y) / cell.height) * cell.height;
  return { x, y, width, height, box: placed.box };
}

/** Column counts, those nearest a square page first, so that they win a tie and are tried within the budget. */
function columnChoices(most: number, count: number, cell: Size): number[] {
  const square = Math.sqrt((count * cell.height) / cell.width);
  const choices = Array.from({ length: most }, (_, index) => index + 1);
  return choices.sort((a, b) => Math.abs(a - square) - Math.abs(b - square));
}

/** Puts each box after the item before it: to its right, else on a new row, else on the next page. */
export function* arrangeAppended({ boxes, fixed, space, meter }: SheetTask): Steps<Pages> {
  const flow = new Flow(fixed);
  const fixedByIndex = new Map<number, { page: number; rect: Rect }>();
  for (const [page, placed] of fixed)
    for (const rect of placed) fixedByIndex.set(rect.box.index, { page, rect });
  const pages = new Map<number, BoxRect[]>();
  let cursor = pageStart(0);
  let previous = -1;
  for (const box of boxes) {
    let before = box.index - 1;
    while (before > previous && !fixedByIndex.has(before)) before--;
    const anchor = fixedByIndex.get(before);
    if (anchor) cursor = flow.after(anchor.page, anchor.rect);
    cursor = flow.advance(cursor, box, space.maxBin);
    const placed = placeAt(box, cursor.x - box.width, cursor.y);
    flow.take(cursor.page, placed);
    addTo(pages, cursor.page, placed);
    previous = box.index;
    if (meter.count(STEPS_PER_APPEND + flow.newSteps())) yield* meter.pause();
  }
  return pages;
}

/**
 * Places the boxes in their own order, starting a new row whenever `row` changes. Full pages are `width`
 * wide; the last page takes whichever of `lastWidths` makes it smallest.
 */
function* arrangeInOrder(task: SheetTask, width: number, lastWidths: Iterable<number>): Steps<Pages> {
  const { space, meter } = task;
  const flow = new Flow(task.fixed);
  const pages = yield* flowPages(task, flow, { width, height: space.maxBin.height });
  const [page, placed] = [...pages].at(-1) ?? [0, []];
  const boxes = placed.map(({ box }) => box);
  const search = new PageSearch(boxes, task.fixed.get(page) ?? [], space);
  search.offer(space.maxBin, placed);
  const widest = boxes.reduce((most, box) => Math.max(most, box.width), 0);
  let left = task.steps;
  for (const lastWidth of lastWidths) {
    if (left <= 0 || meter.isStopped) break;
    if (lastWidth < widest) continue;
    const bin = { width: lastWidth, height: space.maxBin.height };
    const trial = yield* flowPage({ ...task, boxes }, flow, bin, pageStart(page));
    search.offer(bin, trial);
    left -= trial.length;
  }
  return new Map<number, readonly BoxRect[]>(pages).set(page, search.bestLayout());
}

function advance(flow: Flow, cursor: Cursor, boxes: readonly Box[], index: number, bin: Size): Cursor {
  const startsRow = index > 0 && boxes[index].row !== boxes[index - 1].row;
  return flow.advance(startsRow ? nextRow(cursor) : cursor, boxes[index], bin);
}

/** Places boxes from the one at `first` on, up to the one at `last` or the first that does not fit on the cursor's page. */
function* flowPage(
  { boxes, meter }: SheetTask,
  flow: Flow,
  bin: Size,
  from: Cursor,
  first: number = 0,
  last: number = boxes.length - 1,
): Steps<BoxRect[]> {
  const placed: BoxRect[] = [];
  let cursor = from;
  for (let index = first; index <= last && cursor.page === from.page; index++) {
    const box = boxes[index];
    cursor = advance(flow, cursor, boxes, index, bin);
    if (cursor.page === from.page) placed.push(placeAt(box, cursor.x - box.width, cursor.y));
    if (meter.count(flow.newSteps())) yield* meter.pause();
  }
  return placed;
}

/** Places all the boxes. A group that would be split starts a new page, if it fits whole on that page. */
function* flowPages(task: SheetTask, flow: Flow, bin: Size): Steps<Map<number, BoxRect[]>> {
  const { boxes, meter } = task;
  const spans = [groupSpans(boxes, 'group'), groupSpans(boxes, 'subgroup')];
  const areaBefore = [0];
  for (const [index, box] of boxes.entries()) areaBefore.push(areaBefore[index] + box.width * box.height);
  const pages = new Map<number, BoxRect[]>();
  let cursor = pageStart(0);
  let wholeUntil = -1;
  /** The first box for which a page has no room. It is found once for all the groups that start there. */
  let overflow = { page: -1, index: 0 };
  for (const [index, box] of boxes.entries()) {
    for (const lastOf of spans) {
      const last = lastOf.get(index);
      if (last === undefined || index <= wholeUntil) continue;
      if (areaBefore[last + 1] - areaBefore[index] > bin.width * bin.height) continue;
      if (overflow.page !== cursor.page) {
        overflow = {
          page: cursor.page,
          index: index + (yield* flowPage(task, flow, bin, cursor, index)).length,
        };
      }
      const next = pageStart(cursor.page + 1);
      if (last < overflow.index) wholeUntil = last;
      else if (index + (yield* flowPage(task, flow, bin, next, index, last)).length > last)
        [cursor, wholeUntil] = [next, last];
    }
    cursor = advance(flow, cursor, boxes, index, bin);
    addTo(pages, cursor.page, placeAt(box, cursor.x - box.width, cursor.y));
    if (meter.count(flow.newSteps())) yield* meter.pause();
  }
  return pages;
}

/** Maps the index of each group's or subgroup's first box to the index of its last. */
function groupSpans(boxes: readonly Box[], level: 'group' | 'subgroup'): Map<number, number> {
  const firsts = new Map<number, number>();
  const lasts = new Map<number, number>();
  for (const [index, box] of boxes.entries()) {
    if (box[level] < 0) continue;
    const first = firsts.get(box[level]) ?? index;
    firsts.set(box[level], first);
    lasts.set(first, index);
  }
  return lasts;
}
