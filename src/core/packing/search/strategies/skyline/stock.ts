import type { Size } from '../../../../geometry';
import { addTo, type Box } from '../../../box';
import type { SizeOrder } from '../../size-orders';

export const NONE = -1;

/** Shapes are searched in blocks, and a block is skipped when even its smallest sides are too large. */
const BLOCK = 16;
const EMPTY_BLOCK = 0x3fff_ffff;

/** Boxes that can stand in for each other. */
export type Kind = readonly Box[];

interface Shape extends Size {
  readonly kind: number;
}

export function kindsOf(boxes: readonly Box[]): Kind[] {
  const kinds = new Map<number, Box[]>();
  for (const box of boxes) {
    const { width, height, canRotate } = box;
    const key = canRotate
      ? -(Math.max(width, height) * 0x8000 + Math.min(width, height))
      : width * 0x8000 + height;
    addTo(kinds, key, box);
  }
  return [...kinds.values()];
}

/** The boxes that wait for a place, as shapes in order of preference. A kind that may turn has two shapes. */
export class Stock {
  readonly widths: Int32Array;
  readonly heights: Int32Array;
  readonly kindOfShape: Int32Array;
  private readonly counts: Int32Array;
  private readonly left: Int32Array;
  private readonly ofWidth: Chains;
  private readonly ofHeight: Chains;
  private readonly blockWidths: Int32Array;
  private readonly blockHeights: Int32Array;
  private firstBlock: number = 0;

  constructor(kinds: readonly Kind[], order: SizeOrder, isTransposed: boolean) {
    const shapes: Shape[] = [];
    kinds.forEach(([{ width, height, canRotate }], kind) => {
      if (canRotate || !isTransposed) shapes.push({ width, height, kind });
      if (canRotate || isTransposed) shapes.push({ width: height, height: width, kind });
    });
    shapes.sort(order);
    this.widths = new Int32Array(shapes.map((shape) => shape.width));
    this.heights = new Int32Array(shapes.map((shape) => shape.height));
    this.kindOfShape = new Int32Array(shapes.map((shape) => shape.kind));
    this.counts = new Int32Array(kinds.map((kind) => kind.length));
    this.left = new Int32Array(kinds.length);
    this.ofWidth = chainsOf(this.widths);
    this.ofHeight = chainsOf(this.heights);
    this.blockWidths = new Int32Array(Math.ceil(shapes.length / BLOCK));
    this.blockHeights = new Int32Array(this.blockWidths.length);
  }

  refill(): void {
    this.left.set(this.counts);
    this.blockWidths.fill(0);
    this.blockHeights.fill(0);
    this.firstBlock = 0;
  }

  take(shape: number): void {
    this.left[this.kindOfShape[shape]]--;
  }

  /**
   * The shape that leaves the simplest outline in a gap whose walls rise by `leftWall` and
   * `rightWall`: one as wide as the gap, else one level with its higher wall or the ceiling, else the first that fits.
   */
  bestFor(width: number, room: number, leftWall: number, rightWall: number): number {
    let shape = this.asWideAs(width, room, leftWall, rightWall);
    const higherWall = Math.max(leftWall, rightWall);
    if (shape === NONE && higherWall <= room) shape = this.asTallAs(higherWall, width);
    if (shape === NONE) shape = this.asTallAs(Math.min(leftWall, rightWall, room), width);
    return shape === NONE ? this.firstFit(width, room) : shape;
  }

  /** The shape that fits after `skips` others that do, or the last that fits. */
  laterFit(width: number, room: number, skips: number): number {
    const { widths, heights, left, kindOfShape } = this;
    let found = NONE;
    for (let shape = this.firstBlock * BLOCK, seen = 0; shape < widths.length && seen <= skips; shape++) {
      if (widths[shape] > width || heights[shape] > room || left[kindOfShape[shape]] === 0) continue;
      found = shape;
      seen++;
    }
    return found;
  }

  private asWideAs(width: number, room: number, leftWall: number, rightWall: number): number {
    const { heights, left, kindOfShape } = this;
    const { first, next } = this.ofWidth;
    let best = NONE;
    let bestMatches = -1;
    for (let shape = width < first.length ? first[width] : NONE; shape !== NONE; shape = next[shape]) {
      const height = heights[shape];
      if (height > room || left[kindOfShape[shape]] === 0) continue;
      const matches =
        (height === leftWall ? 1 : 0) + (height === rightWall ? 1 : 0) + (height === room ? 1 : 0);
      if (matches > bestMatches) {
        best = shape;
        bestMatches = matches;
      }
    }
    return best;
  }

  private asTallAs(height: number, width: number): number {
    const { first, next } = this.ofHeight;
    for (let shape = height < first.length ? first[height] : NONE; shape !== NONE; shape = next[shape]) {
      if (this.widths[shape] <= width && this.left[this.kindOfShape[shape]] > 0) return shape;
    }
    return NONE;
  }

  private firstFit(width: number, room: number): number {
    const { widths, heights, left, kindOfShape, blockWidths, blockHeights } = this;
    for (let block = this.firstBlock; block < blockWidths.length; block++) {
      if (blockWidths[block] > width || blockHeights[block] > room) continue;
      let leastWidth = EMPTY_BLOCK;
      let leastHeight = EMPTY_BLOCK;
      const end = Math.min(widths.length, (block + 1) * BLOCK);
      for (let shape = block * BLOCK; shape < end; shape++) {
        if (left[kindOfShape[shape]] === 0) continue;
        if (widths[shape] <= width && heights[shape] <= room) return shape;
        leastWidth = Math.min(leastWidth, widths[shape]);
        leastHeight = Math.min(leastHeight, heights[shape]);
      }
      blockWidths[block] = leastWidth;
      blockHeights[block] = leastHeight;
      if (block === this.firstBlock && leastWidth === EMPTY_BLOCK) this.firstBlock++;
    }
    return NONE;
  }
}

/** For each value, the positions that hold it, in order: `first[value]`, then `next[position]`. */
interface Chains {
  readonly first: Int32Array;
  readonly next: Int32Array;
}

function chainsOf(values: Int32Array): Chains {
  const first = new Int32Array(values.reduce((most, value) => Math.max(most, value), 0) + 1).fill(NONE);
  const next = new Int32Array(values.length);
  for (let position = values.length - 1; position >= 0; position--) {
    next[position] = first[values[position]];
    first[values[position]] = position;
  }
  return { first, next };
}
