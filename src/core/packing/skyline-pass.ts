import type { Rect, Size } from '../geometry';
import { NONE, type BoxPool } from './skyline-pool';

/**
 * The far edge of what is packed so far, as level segments from left to right. Segment `i` runs from
 * `edges[i]` to `edges[i + 1]` at `levels[i]`; neighbours never share a level. Levels grow with y, so
 * this picture is the page upside down.
 *
 *     ─────┐              ┌─────
 *       0  └─────┐        │  3      Segment 2 is the lowest. Its walls are the
 *             1  └────────┘         rises to segments 1 and 3.
 *                    2
 */
class Skyline {
  readonly edges: Int32Array;
  readonly levels: Int32Array;
  count: number = 0;

  constructor(mostSegments: number) {
    this.edges = new Int32Array(mostSegments + 1);
    this.levels = new Int32Array(mostSegments + 1);
  }

  reset(width: number): void {
    this.count = 1;
    this.edges[0] = 0;
    this.edges[1] = width;
    this.levels[0] = 0;
  }

  lowest(): number {
    const { levels, count } = this;
    let lowest = 0;
    let level = levels[0];
    for (let segment = 1; segment < count; segment++) {
      if (levels[segment] < level) {
        level = levels[segment];
        lowest = segment;
      }
    }
    return lowest;
  }

  /** Lifts the part of one segment between `from` and `to`. */
  raise(segment: number, from: number, to: number, level: number): void {
    const { edges, levels } = this;
    let raised = segment;
    if (from > edges[raised]) this.split(raised++, from);
    if (to < edges[raised + 1]) this.split(raised, to);
    levels[raised] = level;
    if (raised + 1 < this.count && levels[raised + 1] === level) this.join(raised + 1);
    if (raised > 0 && levels[raised - 1] === level) this.join(raised);
  }

  private split(segment: number, x: number): void {
    const { edges, levels } = this;
    for (let index = this.count++; index > segment; index--) {
      edges[index + 1] = edges[index];
      levels[index] = levels[index - 1];
    }
    edges[segment + 1] = x;
  }

  /** Makes a segment part of the one to its left. */
  private join(segment: number): void {
    const { edges, levels } = this;
    for (let index = segment, count = this.count--; index < count; index++) {
      edges[index] = edges[index + 1];
      levels[index] = levels[index + 1];
    }
  }
}

/**
 * A pass is recorded as moves, each of which raises a part of the skyline. A move is five numbers: the
 * segment, from, to, the new level, and the orientation placed there, or NONE for wasted room.
 */
export const MOVE_LENGTH = 5;

/**
 * A variation on an earlier pass: its first `at` moves are replayed, the next move takes the orientation
 * that fits after `skips` others, and the rest is greedy again. With `skips` 0 that move is greedy too.
 */
export interface Perturbation {
  readonly moves: Int32Array;
  readonly at: number;
  readonly skips: number;
}

/** One greedy filling of a bin: the best-fitting box goes on the lowest segment until the bin is full. */
export class Pass {
  placedArea: number = 0;
  width: number = 0;
  height: number = 0;
  steps: number = 0;
  private readonly skyline: Skyline;
  private log: Int32Array;
  private logged: number = 0;
  private boxesLeft: number = 0;

  constructor(
    private readonly boxCount: number,
    widestBin: number,
  ) {
    this.skyline = new Skyline(widestBin + 2);
    this.log = new Int32Array(2 * MOVE_LENGTH * boxCount);
  }

  moves(): Int32Array {
    return this.log.slice(0, this.logged);
  }

  run(pool: BoxPool, bin: Size, fixed: readonly Rect[], perturbation?: Perturbation): void {
    pool.refill();
    this.skyline.reset(bin.width);
    this.boxesLeft = this.boxCount;
    this.placedArea = this.width = this.height = this.logged = 0;
    if (perturbation) this.replay(pool, perturbation, bin.height);
    const replayed = this.logged;
    let skips = perturbation?.skips ?? 0;
    while (this.boxesLeft > 0 && this.fillLowestSegment(pool, bin.height, fixed, skips)) skips = 0;
    const chosen = (this.logged - replayed) / MOVE_LENGTH;
    this.steps = 10 + chosen + ((replayed / MOVE_LENGTH) >> 2) + ((chosen * fixed.length) >> 4);
  }

  private replay(pool: BoxPool, { moves, at }: Perturbation, ceiling: number): void {
    for (let move = 0; move < at * MOVE_LENGTH && moves[move + 3] <= ceiling; move += MOVE_LENGTH) {
      this.apply(pool, moves[move], moves[move + 1], moves[move + 2], moves[move + 3], moves[move + 4]);
    }
  }

  /** Makes one move: places a box, or raises a segment that nothing fits. Returns false when the bin is full. */
  private fillLowestSegment(pool: BoxPool, ceiling: number, fixed: readonly Rect[], skips: number): boolean {
    const { edges, levels, count } = this.skyline;
    const segment = this.skyline.lowest();
    const level = levels[segment];
    const room = ceiling - level;
    if (room <= 0) return false;
    const from = edges[segment];
    const to = edges[segment + 1];
    const leftWall = segment > 0 ? levels[segment - 1] - level : room;
    const rightWall = segment + 1 < count ? levels[segment + 1] - level : room;
    const orientation =
      skips > 0 ? pool.laterFit(to - from, room, skips) : pool.bestFor(to - from, room, leftWall, rightWall);
    if (orientation === NONE) {
      this.apply(pool, segment, from, to, level + Math.min(leftWall, rightWall), NONE);
      return true;
    }
    const width = pool.widths[orientation];
    const height = pool.heights[orientation];
    // The box goes against a wall of its own height, or else against the higher wall.
    const x = height !== leftWall && (height === rightWall || rightWall > leftWall) ? to - width : from;
    const blocker = fixed.length > 0 ? lowestIn(fixed, x, x + width, level, level + height) : undefined;
    if (blocker) this.fillUnder(pool, segment, blocker, fixed);
    else this.apply(pool, segment, x, x + width, level + height, orientation);
    return true;
  }

  /** Places a box on the part of a segment that lies under a fixed box, or else raises that part past it. */
  private fillUnder(pool: BoxPool, segment: number, blocker: Rect, fixed: readonly Rect[]): void {
    const { edges, levels } = this.skyline;
    const level = levels[segment];
    const from = Math.max(edges[segment], blocker.x);
    const to = Math.min(edges[segment + 1], blocker.x + blocker.width);
    const room = (lowestIn(fixed, from, to, level, blocker.y) ?? blocker).y - level;
    const orientation = room > 0 ? pool.bestFor(to - from, room, room, room) : NONE;
    if (orientation === NONE) this.apply(pool, segment, from, to, blocker.y + blocker.height, NONE);
    else
      this.apply(
        pool,
        segment,
        from,
        from + pool.widths[orientation],
        level + pool.heights[orientation],
        orientation,
      );
  }

  private apply(
    pool: BoxPool,
    segment: number,
    from: number,
    to: number,
    level: number,
    orientation: number,
  ): void {
    if (this.logged === this.log.length) this.growLog();
    const { log, logged } = this;
    log[logged] = segment;
    log[logged + 1] = from;
    log[logged + 2] = to;
    log[logged + 3] = level;
    log[logged + 4] = orientation;
    this.logged += MOVE_LENGTH;
    this.skyline.raise(segment, from, to, level);
    if (orientation === NONE) return;
    pool.take(orientation);
    this.boxesLeft--;
    this.placedArea += (to - from) * pool.heights[orientation];
    this.width = Math.max(this.width, to);
    this.height = Math.max(this.height, level);
  }

  private growLog(): void {
    const longer = new Int32Array(2 * this.log.length);
    longer.set(this.log);
    this.log = longer;
  }
}

/** The lowest fixed box that overlaps the area between `from` and `to`, and `low` and `high`. */
function lowestIn(
  fixed: readonly Rect[],
  from: number,
  to: number,
  low: number,
  high: number,
): Rect | undefined {
  let lowest: Rect | undefined;
  for (const each of fixed) {
    const isInside = each.x < to && each.x + each.width > from && each.y < high && each.y + each.height > low;
    if (isInside && (!lowest || each.y < lowest.y)) lowest = each;
  }
  return lowest;
}
