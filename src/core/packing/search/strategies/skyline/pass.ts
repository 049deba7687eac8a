import type { Rect, Size } from '../../../../geometry';
import { Outline } from './outline';
import { NONE, type Stock } from './stock';

/** A pass is recorded as moves of five numbers: segment, from, to, new level, and the shape or NONE. */
export const MOVE = 5;

/** Repeats the first `at` moves of an earlier pass, and then makes another choice than it would. */
export interface Detour {
  readonly moves: Int32Array;
  readonly at: number;
  readonly skips: number;
}

/** One greedy filling of a frame: again and again, the best shape goes into the lowest gap. */
export class Pass {
  placedArea: number = 0;
  width: number = 0;
  height: number = 0;
  steps: number = 0;
  private readonly outline: Outline;
  private log: Int32Array;
  private logged: number = 0;
  private boxesLeft: number = 0;

  constructor(
    private readonly boxCount: number,
    widestFrame: number,
  ) {
    this.outline = new Outline(widestFrame + 2);
    this.log = new Int32Array(2 * MOVE * boxCount);
  }

  moves(): Int32Array {
    return this.log.slice(0, this.logged);
  }

  run(stock: Stock, frame: Size, obstacles: readonly Rect[], detour?: Detour): void {
    stock.refill();
    this.outline.reset(frame.width);
    this.boxesLeft = this.boxCount;
    this.placedArea = this.width = this.height = this.logged = 0;
    if (detour) this.repeat(stock, detour, frame.height);
    const repeated = this.logged;
    let skips = detour?.skips ?? 0;
    while (this.boxesLeft > 0 && this.fillLowestGap(stock, frame.height, obstacles, skips)) skips = 0;
    const chosen = (this.logged - repeated) / MOVE;
    this.steps = 10 + chosen + ((repeated / MOVE) >> 2) + ((chosen * obstacles.length) >> 4);
  }

  private repeat(stock: Stock, { moves, at }: Detour, ceiling: number): void {
    for (let move = 0; move < at * MOVE && moves[move + 3] <= ceiling; move += MOVE) {
      this.play(stock, moves[move], moves[move + 1], moves[move + 2], moves[move + 3], moves[move + 4]);
    }
  }

  /** False when the frame is full. */
  private fillLowestGap(stock: Stock, ceiling: number, obstacles: readonly Rect[], skips: number): boolean {
    const { edges, levels, count } = this.outline;
    const segment = this.outline.lowest();
    const level = levels[segment];
    const room = ceiling - level;
    if (room <= 0) return false;
    const from = edges[segment];
    const to = edges[segment + 1];
    const leftWall = segment > 0 ? levels[segment - 1] - level : room;
    const rightWall = segment + 1 < count ? levels[segment + 1] - level : room;
    const shape =
      skips > 0
        ? stock.laterFit(to - from, room, skips)
        : stock.bestFor(to - from, room, leftWall, rightWall);
    if (shape === NONE) {
      this.play(stock, segment, from, to, level + Math.min(leftWall, rightWall), NONE);
      return true;
    }
    const width = stock.widths[shape];
    const height = stock.heights[shape];
    // Against a wall that it is level with, else against the higher one.
    const x = height !== leftWall && (height === rightWall || rightWall > leftWall) ? to - width : from;
    const obstacle =
      obstacles.length > 0 ? lowestIn(obstacles, x, x + width, level, level + height) : undefined;
    if (obstacle) this.fillUnder(stock, segment, obstacle, obstacles);
    else this.play(stock, segment, x, x + width, level + height, shape);
    return true;
  }

  /** Puts a shape in the part of a gap that lies under an obstacle, or else lifts that part over it. */
  private fillUnder(stock: Stock, segment: number, obstacle: Rect, obstacles: readonly Rect[]): void {
    const { edges, levels } = this.outline;
    const level = levels[segment];
    const from = Math.max(edges[segment], obstacle.x);
    const to = Math.min(edges[segment + 1], obstacle.x + obstacle.width);
    const room = (lowestIn(obstacles, from, to, level, obstacle.y) ?? obstacle).y - level;
    const shape = room > 0 ? stock.bestFor(to - from, room, room, room) : NONE;
    if (shape === NONE) this.play(stock, segment, from, to, obstacle.y + obstacle.height, NONE);
    else this.play(stock, segment, from, from + stock.widths[shape], level + stock.heights[shape], shape);
  }

  private play(stock: Stock, segment: number, from: number, to: number, level: number, shape: number): void {
    if (this.logged === this.log.length) this.growLog();
    const { log, logged } = this;
    log[logged] = segment;
    log[logged + 1] = from;
    log[logged + 2] = to;
    log[logged + 3] = level;
    log[logged + 4] = shape;
    this.logged += MOVE;
    this.outline.raise(segment, from, to, level);
    if (shape === NONE) return;
    stock.take(shape);
    this.boxesLeft--;
    this.placedArea += (to - from) * stock.heights[shape];
    this.width = Math.max(this.width, to);
    this.height = Math.max(this.height, level);
  }

  private growLog(): void {
    const longer = new Int32Array(2 * this.log.length);
    longer.set(this.log);
    this.log = longer;
  }
}

function lowestIn(
  obstacles: readonly Rect[],
  from: number,
  to: number,
  low: number,
  high: number,
): Rect | undefined {
  let lowest: Rect | undefined;
  for (const each of obstacles) {
    const isInside = each.x < to && each.x + each.width > from && each.y < high && each.y + each.height > low;
    if (isInside && (!lowest || each.y < lowest.y)) lowest = each;
  }
  return lowest;
}
