import RBush, { type BBox } from 'rbush';
import { pixelBox, type Point, type Rect, type Size } from '../geometry';

/** Where the next box would go. */
export interface Cursor extends Point {
  readonly page: number;
  /** Where the next row starts. */
  readonly rowBottom: number;
}

export function pageStart(page: number): Cursor {
  return { page, x: 0, y: 0, rowBottom: 0 };
}

export function nextRow({ page, rowBottom }: Cursor): Cursor {
  return { page, x: 0, y: rowBottom, rowBottom };
}

/** Places boxes like words in a text: left to right, row by row, page by page, around taken rectangles. */
export class Flow {
  private readonly taken: Map<number, RBush<BBox>> = new Map();
  private steps: number = 0;

  constructor(taken: ReadonlyMap<number, readonly Rect[]>) {
    for (const [page, rects] of taken) this.taken.set(page, new RBush<BBox>().load(rects.map(pixelBox)));
  }

  /** The work done since the last call. One box may pass many taken rectangles, or a pile of them. */
  newSteps(): number {
    const { steps } = this;
    this.steps = 0;
    return steps;
  }

  take(page: number, rect: Rect): void {
    const tree = this.taken.get(page) ?? new RBush<BBox>();
    this.taken.set(page, tree.insert(pixelBox(rect)));
  }

  /** The cursor just past the first free place for `size`, which must fit an empty bin. */
  advance(from: Cursor, { width, height }: Size, bin: Size): Cursor {
    let { page, x, y, rowBottom } = from;
    let firstOpening = Infinity;
    let blockedRows = 0;
    for (;;) {
      if (y + height > bin.height) {
        ({ page, x, y, rowBottom } = pageStart(page + 1));
        blockedRows = 0;
        firstOpening = Infinity;
      } else if (x + width > bin.width) {
        // A row that got no box was blocked throughout, so the next one starts where its first blocker ends.
        // On a crowded page that could advance a pixel at a time, so the least stride grows with each such row.
        y = rowBottom =
          rowBottom > y ? rowBottom : Math.max(firstOpening, y + Math.min(++blockedRows, height));
        x = 0;
        firstOpening = Infinity;
      } else {
        const blockers = this.taken.get(page)?.search(pixelBox({ x, y, width, height }));
        this.steps += 1 + ((blockers?.length ?? 0) >> 3);
        if (!blockers?.length) return { page, x: x + width, y, rowBottom: Math.max(rowBottom, y + height) };
        for (const blocker of blockers) {
          x = Math.max(x, blocker.maxX + 1);
          firstOpening = Math.min(firstOpening, blocker.maxY + 1);
        }
      }
    }
  }

  /** The cursor just past a taken rectangle. Its row is as tall as the tallest rectangle with the same top. */
  after(page: number, rect: Rect): Cursor {
    const line = { minX: -Infinity, maxX: Infinity, minY: rect.y, maxY: rect.y };
    const y = Math.max(0, rect.y);
    let rowBottom = y + 1;
    for (const other of this.taken.get(page)?.search(line) ?? []) {
      this.steps++;
      if (other.minY === rect.y) rowBottom = Math.max(rowBottom, other.maxY + 1);
    }
    return { page, x: Math.max(0, rect.x + rect.width), y, rowBottom };
  }
}
