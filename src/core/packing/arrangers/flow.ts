import RBush, { type BBox } from 'rbush';
import { pixelBox, type Point, type Rect, type Size } from '../../geometry';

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

/** Sets boxes like words in a text: left to right, row by row, page by page, around what is taken. */
export class Flow {
  private readonly taken: Map<number, RBush<BBox>> = new Map();

  constructor(taken: ReadonlyMap<number, readonly Rect[]>) {
    for (const [page, rects] of taken) this.taken.set(page, new RBush<BBox>().load(rects.map(pixelBox)));
  }

  take(page: number, rect: Rect): void {
    const tree = this.taken.get(page) ?? new RBush<BBox>();
    this.taken.set(page, tree.insert(pixelBox(rect)));
  }

  /** The cursor just past the first free place for `size`, which must fit an empty frame. */
  advance(from: Cursor, { width, height }: Size, frame: Size): Cursor {
    let { page, x, y, rowBottom } = from;
    let firstOpening = Infinity;
    let blockedRows = 0;
    for (;;) {
      if (y + height > frame.height) {
        ({ page, x, y, rowBottom } = pageStart(page + 1));
        blockedRows = 0;
        firstOpening = Infinity;
      } else if (x + width > frame.width) {
        // A row with nothing of ours in it was blocked all the way, until its first obstacle ends.
        // On a crowded page that is a pixel at a time, so the stride grows with each such row.
        y = rowBottom =
          rowBottom > y ? rowBottom : Math.max(firstOpening, y + Math.min(++blockedRows, height));
        x = 0;
        firstOpening = Infinity;
      } else {
        const blockers = this.taken.get(page)?.search(pixelBox({ x, y, width, height }));
        if (!blockers?.length) return { page, x: x + width, y, rowBottom: Math.max(rowBottom, y + height) };
        for (const blocker of blockers) {
          x = Math.max(x, blocker.maxX + 1);
          firstOpening = Math.min(firstOpening, blocker.maxY + 1);
        }
      }
    }
  }

  /** The cursor just past a taken rectangle, in the row of all that start level with it. */
  after(page: number, rect: Rect): Cursor {
    const line = { minX: -Infinity, maxX: Infinity, minY: rect.y, maxY: rect.y };
    const y = Math.max(0, rect.y);
    let rowBottom = y + 1;
    for (const other of this.taken.get(page)?.search(line) ?? []) {
      if (other.minY === rect.y) rowBottom = Math.max(rowBottom, other.maxY + 1);
    }
    return { page, x: Math.max(0, rect.x + rect.width), y, rowBottom };
  }
}
