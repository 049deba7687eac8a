import { areaOf, clamp, turned, type Size } from '../geometry';
import { extentOf, type Box, type BoxRect } from './box';
import type { PageSpace } from './page-space';
import { spread } from '../random';

/** A page is oblong when one side is more than this many times the other. */
export const MAX_ASPECT_RATIO = 2;

export interface Score {
  readonly placedArea: number;
  readonly isOblong: boolean;
  /** The page's area times the layout's penalty, a factor above 1 for a layout that must win by a margin. */
  readonly pageArea: number;
}

/**
 * The state of the search for one page. Strategies ask it for bins worth trying and offer it their
 * layouts, and it keeps the best: the most area placed, then a page that is not oblong, then the smallest.
 */
export class PageSearch {
  /** The area of all the free boxes. */
  readonly area: number;
  private readonly fixedReach: Size;
  /** No layout of all the boxes is narrower or lower than this. */
  private readonly least: Size;
  /** A side up to this long never makes a page oblong, because a box or the page's limit forces it. */
  private readonly forced: Size;
  /** The area of the free and the fixed boxes, counted as if no fixed boxes overlapped. */
  private readonly covered: number;
  /** The score of the best layout so far. */
  private score: Score | undefined;
  private build: () => readonly BoxRect[] = () => [];
  private hasTriedMaxBin: boolean = false;

  constructor(
    readonly boxes: readonly Box[],
    readonly fixed: readonly BoxRect[],
    readonly space: PageSpace,
  ) {
    this.area = areaOf(boxes);
    this.fixedReach = space.reachOf(fixed);
    let { width, height } = this.fixedReach;
    this.covered = this.area + Math.min(areaOf(fixed), width * height);
    for (const box of boxes) {
      width = Math.max(width, box.canRotate ? Math.min(box.width, box.height) : box.width);
      height = Math.max(height, box.canRotate ? Math.min(box.width, box.height) : box.height);
    }
    this.least = { width, height };
    const outgrows = (side: number): boolean => this.covered > MAX_ASPECT_RATIO * side * side;
    const leastPage = space.pageOf(this.least);
    this.forced = {
      width: outgrows(space.maxBin.height) ? Infinity : leastPage.width,
      height: outgrows(space.maxBin.width) ? Infinity : leastPage.height,
    };
  }

  /** The best layout holds every box. */
  get isComplete(): boolean {
    return this.score?.placedArea === this.area;
  }

  /** The best layout is more oblong than any box or limit forces. */
  get isBestOblong(): boolean {
    return this.score?.isOblong ?? false;
  }

  /** The search may end now: the best layout holds every box, or the largest bin has been tried. */
  get hasResult(): boolean {
    return this.isComplete || this.hasTriedMaxBin;
  }

  /** No layout can beat the best one. */
  get isOptimal(): boolean {
    if (!this.score) return false;
    const { maxBin } = this.space;
    if (!this.isComplete) return this.score.placedArea === maxBin.width * maxBin.height;
    return this.score.pageArea <= this.space.pageAreaOf(this.least);
  }

  bestLayout(): readonly BoxRect[] {
    return this.build();
  }

  /**
   * The nth of a series of bins whose widths cover the promising range evenly. Each is as tall as `maxBin`,
   * so that a first layout is found even when it is a poor one.
   */
  private strip(n: number): Size {
    const { maxBin } = this.space;
    const isCrowded = this.score ? !this.isComplete : this.area > maxBin.width * maxBin.height;
    if (isCrowded) return maxBin;
    const area = this.likelyArea();
    const tallest = Math.min(maxBin.height, Math.max(Math.sqrt(area * MAX_ASPECT_RATIO), this.forced.height));
    const narrowest = Math.max(this.least.width, Math.floor(this.covered / tallest));
    const widest = Math.max(narrowest, this.widestFor(area));
    const side = Math.sqrt(area);
    const isSquare = this.space.rules.square;
    const [from, to] = isSquare ? [Math.sqrt(this.covered), side * 1.05] : [narrowest, widest];
    const wanted = n === 0 ? Math.max(side, narrowest) : from + (to + 1 - from) * spread(n - 1);
    const width = clamp(Math.floor(wanted), this.least.width, maxBin.width);
    return { width: this.space.sideUp(width), height: maxBin.height };
  }

  /**
   * The largest bin about `side` wide (or tall, when transposed) whose page is smaller than the best one, so
   * that fitting every box into it is an improvement. Undefined when no such bin has the room.
   */
  improvingBin(side: number, isTransposed: boolean = false, penalty: number = 1): Size | undefined {
    const { score, space } = this;
    if (!score || !this.isComplete) return space.maxBin;
    const least = turned(this.least, isTransposed);
    const maxBin = turned(space.maxBin, isTransposed);
    const width = space.sideUp(clamp(side, least.width, maxBin.width));
    const height = Math.min(maxBin.height, space.sideBelow(width, score.pageArea / penalty));
    if (height < least.height || width * height < this.area) return undefined;
    const bin = turned({ width, height }, isTransposed);
    return this.isOblong(space.pageOf(bin)) && !score.isOblong ? undefined : bin;
  }

  /** The nth bin to try: a strip until there is a layout to beat, and every other time while that is oblong. */
  nthBin(n: number): Size | undefined {
    const strip = this.strip(n);
    return !this.score || (this.score.isOblong && n % 2 === 1) ? strip : this.improvingBin(strip.width);
  }

  offer(bin: Size, placed: readonly BoxRect[]): void {
    const score = this.scoreIfBetter(bin, areaOf(placed), extentOf(placed));
    if (score) this.keep(score, () => placed);
  }

  /**
   * The score of a layout that beats the best one; otherwise undefined. With `keep`, it does the work of
   * `offer` for a strategy that tries too many layouts to list the rectangles of each.
   */
  scoreIfBetter(bin: Size, placedArea: number, extent: Size, penalty: number = 1): Score | undefined {
    const { maxBin } = this.space;
    if (bin.width === maxBin.width && bin.height === maxBin.height) this.hasTriedMaxBin = true;
    const page = this.space.pageOf({
      width: Math.max(extent.width, this.fixedReach.width),
      height: Math.max(extent.height, this.fixedReach.height),
    });
    const score = {
      placedArea,
      isOblong: this.isOblong(page),
      pageArea: page.width * page.height * penalty,
    };
    return this.score && compareScores(score, this.score) >= 0 ? undefined : score;
  }

  /** Makes a layout the best one. `build` is called later, and only if no other has replaced it. */
  keep(score: Score, build: () => readonly BoxRect[]): void {
    this.score = score;
    this.build = build;
  }

  /**
   * The expected area of the page. The first guess allows 10% of waste. When the best page is oblong, one of
   * a better shape may need more area.
   */
  private likelyArea(): number {
    if (!this.score) return this.covered * 1.1;
    return this.score.pageArea * (this.score.isOblong ? MAX_ASPECT_RATIO : 1);
  }

  private widestFor(area: number): number {
    const byShape = Math.max(Math.sqrt(area * MAX_ASPECT_RATIO), this.forced.width);
    return Math.min(this.space.maxBin.width, byShape, area / this.least.height);
  }

  private isOblong({ width, height }: Size): boolean {
    return (
      width > Math.max(MAX_ASPECT_RATIO * height, this.forced.width) ||
      height > Math.max(MAX_ASPECT_RATIO * width, this.forced.height)
    );
  }
}

function compareScores(a: Score, b: Score): number {
  return b.placedArea - a.placedArea || Number(a.isOblong) - Number(b.isOblong) || a.pageArea - b.pageArea;
}

/** A strategy yields this between two layouts. The budget ends a run only there, never halfway through one. */
export const MAY_END = -1;

/** Yields the steps taken since its last yield, or MAY_END. It need not end by itself. */
export type StrategyRun = Iterable<number, void, undefined>;

/** One way to lay out a page. To add one, implement this and list it in `strategies.ts`. */
export interface Strategy {
  /** The strategy's share of the page's budget, relative to the others; 0 to be skipped. */
  weight(search: PageSearch): number;
  /** Offers layouts to the search. It is stopped once it has used its `steps` and the search has a result. */
  run(search: PageSearch, steps: number): StrategyRun;
}
