import { addTo } from '../data/group-by';
import type { Size } from '../geometry';
import { type Box, type SizeOrder } from './box';

export const NONE = -1;

/** Orientations are searched in blocks, and a block is skipped when even its smallest sides are too large. */
const BLOCK = 16;
const EMPTY_BLOCK = 0x3fff_ffff;

/** Boxes of one size, which can take each other's place. */
export type BoxType = readonly Box[];

/** The size of a box type when it is upright, or when it is rotated. */
interface Orientation extends Size {
  readonly type: number;
}

export function typesOf(boxes: readonly Box[]): BoxType[] {
  const types = new Map<number, Box[]>();
  for (const box of boxes) {
    const { width, height, canRotate } = box;
    const key = canRotate
      ? -(Math.max(width, height) * 0x8000 + Math.min(width, height))
      : width * 0x8000 + height;
    addTo(types, key, box);
  }
  return [...types.values()];
}

/**
 * The boxes that a pass has yet to place. The pool lists their orientations in order of preference, two
 * for a type that may rotate, and refers to each by its index in that list.
 */
export class BoxPool {
  readonly widths: Int32Array;
  readonly heights: Int32Array;
  readonly typeOf: Int32Array;
  private readonly counts: Int32Array;
  private readonly left: Int32Array;
  private readonly ofWidth: Chains;
  private readonly ofHeight: Chains;
  private readonly blockWidths: Int32Array;
  private readonly blockHeights: Int32Array;
  private firstBlock: number = 0;

  constructor(types: readonly BoxType[], order: SizeOrder, isTransposed: boolean) {
    const orientations: Orientation[] = [];
    types.forEach(([{ width, height, canRotate }], type) => {
      if (canRotate || !isTransposed) orientations.push({ width, height, type });
      if (canRotate || isTransposed) orientations.push({ width: height, height: width, type });
    });
    orientations.sort(order);
    this.widths = new Int32Array(orientations.map((orientation) => orientation.width));
    this.heights = new Int32Array(orientations.map((orientation) => orientation.height));
    this.typeOf = new Int32Array(orientations.map((orientation) => orientation.type));
    this.counts = new Int32Array(types.map((type) => type.length));
    this.left = new Int32Array(types.length);
    this.ofWidth = chainsOf(this.widths);
    this.ofHeight = chainsOf(this.heights);
    this.blockWidths = new Int32Array(Math.ceil(orientations.length / BLOCK));
    this.blockHeights = new Int32Array(this.blockWidths.length);
  }

  refill(): void {
    this.left.set(this.counts);
    this.blockWidths.fill(0);
    this.blockHeights.fill(0);
    this.firstBlock = 0;
  }

  take(orientation: number): void {
    this.left[this.typeOf[orientation]]--;
  }

  /**
   * The orientation that leaves the flattest skyline, for a segment whose neighbours rise by
   * `leftWall` and `rightWall`. In order of preference, it is:
   *
   *     ─┐      ┌─     ─┐   ▒▒▒┌─     ─┐      ┌─
   *      │▒▒▒▒▒▒│       │   ▒▒▒│       │▒▒▒   │
   *      └──────┘       └──────┘       └──────┘
   *     as wide as     as tall as     the first
   *     the segment    a wall         that fits
   */
  bestFor(width: number, room: number, leftWall: number, rightWall: number): number {
    let orientation = this.asWideAs(width, room, leftWall, rightWall);
    const higherWall = Math.max(leftWall, rightWall);
    if (orientation === NONE && higherWall <= room) orientation = this.asTallAs(higherWall, width);
    if (orientation === NONE) orientation = this.asTallAs(Math.min(leftWall, rightWall, room), width);
    return orientation === NONE ? this.firstFit(width, room) : orientation;
  }

  /** The orientation that fits after `skips` others that do, or the last that fits. */
  laterFit(width: number, room: number, skips: number): number {
    const { widths, heights, left, typeOf } = this;
    let found = NONE;
    for (
      let orientation = this.firstBlock * BLOCK, seen = 0;
      orientation < widths.length && seen <= skips;
      orientation++
    ) {
      if (widths[orientation] > width || heights[orientation] > room || left[typeOf[orientation]] === 0)
        continue;
      found = orientation;
      seen++;
    }
    return found;
  }

  private asWideAs(width: number, room: number, leftWall: number, rightWall: number): number {
    const { heights, left, typeOf } = this;
    const { first, next } = this.ofWidth;
    let best = NONE;
    let bestMatches = -1;
    for (
      let orientation = width < first.length ? first[width] : NONE;
      orientation !== NONE;
      orientation = next[orientation]
    ) {
      const height = heights[orientation];
      if (height > room || left[typeOf[orientation]] === 0) continue;
      const matches =
        (height === leftWall ? 1 : 0) + (height === rightWall ? 1 : 0) + (height === room ? 1 : 0);
      if (matches > bestMatches) {
        best = orientation;
        bestMatches = matches;
      }
    }
    return best;
  }

  private asTallAs(height: number, width: number): number {
    const { first, next } = this.ofHeight;
    for (
      let orientation = height < first.length ? first[height] : NONE;
      orientation !== NONE;
      orientation = next[orientation]
    ) {
      if (this.widths[orientation] <= width && this.left[this.typeOf[orientation]] > 0) return orientation;
    }
    return NONE;
  }

  private firstFit(width: number, room: number): number {
    const { widths, heights, left, typeOf, blockWidths, blockHeights } = this;
    for (let block = this.firstBlock; block < blockWidths.length; block++) {
      if (blockWidths[block] > width || blockHeights[block] > room) continue;
      let leastWidth = EMPTY_BLOCK;
      let leastHeight = EMPTY_BLOCK;
      const end = Math.min(widths.length, (block + 1) * BLOCK);
      for (let orientation = block * BLOCK; orientation < end; orientation++) {
        if (left[typeOf[orientation]] === 0) continue;
        if (widths[orientation] <= width && heights[orientation] <= room) return orientation;
        leastWidth = Math.min(leastWidth, widths[orientation]);
        leastHeight = Math.min(leastHeight, heights[orientation]);
      }
      blockWidths[block] = leastWidth;
      blockHeights[block] = leastHeight;
      if (block === this.firstBlock && leastWidth === EMPTY_BLOCK) this.firstBlock++;
    }
    return NONE;
  }
}

/** Linked lists of the positions that hold each value, in order: `first[value]`, then `next[position]`. */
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
