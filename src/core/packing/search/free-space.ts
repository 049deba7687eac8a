import { MaxRectsBin, Rectangle } from 'maxrects-packer/dist/maxrects-packer.mjs';
import type { Rect, Size } from '../../geometry';
import { placeAt, type Box, type PlacedBox } from '../box';
import type { Work } from '../work-meter';

const STEPS_PER_CHANGE = 12;
const HOLES_PER_STEP = 12;

/** Rates a box's place in a free rectangle; the lowest wins, and then the leftmost. */
export type FitRule = (free: Rect, width: number, height: number) => number;

export const lowestEdge: FitRule = (free, _width, height) => free.y + height;
export const snuggest: FitRule = (free, width, height) => Math.min(free.width - width, free.height - height);

/**
 * The one adapter for maxrects-packer: the free part of a bin, as maximal rectangles.
 * The library's own sizing stays off, since with it sprites overlap.
 */
export class FreeSpace extends MaxRectsBin {
  private target: Rectangle | undefined;
  private newPieces: number = 0;
  /** The free rectangles that touch the last one taken. No others can contain a new piece. */
  private neighbours: Rectangle[] = [];

  /** Free rectangles that cannot hold `smallest` are forgotten, which keeps the list short. */
  constructor(
    frame: Size,
    private readonly smallest: Size,
    holes: readonly Rect[] = [{ x: 0, y: 0, ...frame }],
  ) {
    super(frame.width, frame.height, 0, { smart: false, pot: false });
    this.freeRects = [];
    for (const { x, y, width, height } of holes) {
      const hole = new Rectangle(Math.min(width, frame.width - x), Math.min(height, frame.height - y), x, y);
      if (this.isUseful(hole)) this.freeRects.push(hole);
    }
  }

  /** The holes that `taken` leave in a bin. */
  static *holesAround(taken: readonly Rect[], bin: Size, smallest: Size): Work<Rect[]> {
    const space = new FreeSpace(bin, smallest);
    const passed: Rect[] = [];
    for (const rect of taken.toSorted((a, b) => a.y - b.y)) {
      // Going downwards, a hole that ends above this rectangle is final and needs no more checks.
      const open: Rectangle[] = [];
      for (const free of space.freeRects) (free.y + free.height <= rect.y ? passed : open).push(free);
      space.freeRects = open;
      space.take(rect);
      yield space.stepsPerChange;
    }
    return [...passed, ...space.freeRects];
  }

  get stepsPerChange(): number {
    return STEPS_PER_CHANGE + Math.floor(this.freeRects.length / HOLES_PER_STEP);
  }

  insert(box: Box, rule: FitRule): PlacedBox | undefined {
    let best: PlacedBox | undefined;
    let bestRating = Infinity;
    for (let turns = 0; turns <= Number(box.canRotate); turns++) {
      const width = turns ? box.height : box.width;
      const height = turns ? box.width : box.height;
      for (const free of this.freeRects) {
        if (free.width < width || free.height < height) continue;
        const rating = rule(free, width, height);
        if (best && (rating > bestRating || (rating === bestRating && free.x >= best.x))) continue;
        best = placeAt(box, free.x, free.y, turns === 1);
        bestRating = rating;
      }
    }
    if (best) this.take(best);
    return best;
  }

  protected override findNode(): Rectangle | undefined {
    return this.target;
  }

  protected override splitNode(free: Rectangle, used: Rectangle): boolean {
    if (!touches(free, used)) return false;
    const before = this.freeRects.length;
    const isSplit = super.splitNode(free, used);
    this.newPieces += this.freeRects.length - before;
    if (!isSplit) this.neighbours.push(free);
    return isSplit;
  }

  /** The library compares every pair, though only the new pieces can be redundant. */
  protected override pruneFreeList(): void {
    const pieces = this.freeRects.splice(this.freeRects.length - this.newPieces);
    this.newPieces = 0;
    // Largest first, so that whatever contains a piece is already in the list.
    for (const piece of pieces.filter((each) => this.isUseful(each)).sort((a, b) => b.area() - a.area())) {
      if (this.neighbours.some((free) => free.contain(piece))) continue;
      this.neighbours.push(piece);
      this.freeRects.push(piece);
    }
    this.neighbours = [];
  }

  private take({ x, y, width, height }: Rect): void {
    this.target = new Rectangle(width, height, x, y);
    this.add({ x, y, width, height });
  }

  private isUseful(free: Size): boolean {
    return free.width >= this.smallest.width && free.height >= this.smallest.height;
  }
}

function touches(a: Rectangle, b: Rectangle): boolean {
  return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;
}

/** The least width and the least height that any of the boxes can have. */
export function smallestOf(boxes: readonly Box[]): Size {
  let width = Infinity;
  let height = Infinity;
  for (const box of boxes) {
    width = Math.min(width, box.width, box.canRotate ? box.height : Infinity);
    height = Math.min(height, box.height, box.canRotate ? box.width : Infinity);
  }
  return { width, height };
}
