import { areaOf, clamp, turned, type Size } from '../../geometry';
import { extentOf, type Box, type PlacedBox } from '../box';
import type { PageSpace } from '../page-space';
import { spread } from './random';

export const MOST_OBLONG = 2;

interface Score {
  readonly placedArea: number;
  readonly isOblong: boolean;
  /** Times the layout's handicap: a factor for one that should win only by a clear margin. */
  readonly pageArea: number;
}

/**
 * The search for one page. Strategies ask it for frames worth trying and enter their layouts. The
 * layout that holds the most wins; then one that is not needlessly oblong; then the smallest page.
 */
export class Contest {
  /** Of all the free boxes. */
  readonly area: number;
  private readonly fixedReach: Size;
  /** No layout of all the boxes is narrower or lower than this. */
  private readonly least: Size;
  /** A side may be this long however short the other is, because a box or the page's limit forces it. */
  private readonly forced: Size;
  /** What the free and the fixed boxes cover, were none of the fixed to overlap. */
  private readonly covered: number;
  private score: Score | undefined;
  private build: () => readonly PlacedBox[] = () => [];
  private hasTriedWholeBin: boolean = false;

  constructor(
    readonly boxes: readonly Box[],
    readonly fixed: readonly PlacedBox[],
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
    const outgrows = (side: number): boolean => this.covered > MOST_OBLONG * side * side;
    const leastPage = space.pageOf(this.least);
    this.forced = {
      width: outgrows(space.bin.height) ? Infinity : leastPage.width,
      height: outgrows(space.bin.width) ? Infinity : leastPage.height,
    };
  }

  /** The best layout holds every box. */
  get isComplete(): boolean {
    return this.score?.placedArea === this.area;
  }

  /** The best layout is more oblong than any box or limit forces. */
  get isWinnerOblong(): boolean {
    return this.score?.isOblong ?? false;
  }

  /** The best layout is fit to use, should the search end now. */
  get hasResult(): boolean {
    return this.isComplete || this.hasTriedWholeBin;
  }

  /** No layout can beat the best one. */
  get isDecided(): boolean {
    if (!this.score) return false;
    const { bin } = this.space;
    if (!this.isComplete) return this.score.placedArea === bin.width * bin.height;
    return this.score.pageArea <= this.space.pageAreaOf(this.least);
  }

  winner(): readonly PlacedBox[] {
    return this.build();
  }

  /**
   * The nth frame of a series that covers the promising widths evenly. It is as tall as the bin, so
   * that a first layout is found even when it is a poor one.
   */
  private openFrame(n: number): Size {
    const { bin } = this.space;
    const isCrowded = this.score ? !this.isComplete : this.area > bin.width * bin.height;
    if (isCrowded) return bin;
    const area = this.likelyArea();
    const tallest = Math.min(bin.height, Math.max(Math.sqrt(area * MOST_OBLONG), this.forced.height));
    const narrowest = Math.max(this.least.width, Math.floor(this.covered / tallest));
    const widest = Math.max(narrowest, this.widestFor(area));
    const side = Math.sqrt(area);
    const isSquare = this.space.rules.square;
    const [from, to] = isSquare ? [Math.sqrt(this.covered), side * 1.05] : [narrowest, widest];
    const wanted = n === 0 ? Math.max(side, narrowest) : from + (to + 1 - from) * spread(n - 1);
    const width = clamp(Math.floor(wanted), this.least.width, bin.width);
    return { width: this.space.sideUp(width), height: bin.height };
  }

  /**
   * The largest frame about this wide, or transposed this tall, in which a whole layout would win;
   * undefined when none has the room.
   */
  winningFrame(side: number, isTransposed: boolean = false, handicap: number = 1): Size | undefined {
    const { score, space } = this;
    if (!score || !this.isComplete) return space.bin;
    const least = turned(this.least, isTransposed);
    const bin = turned(space.bin, isTransposed);
    const width = space.sideUp(clamp(side, least.width, bin.width));
    const height = Math.min(bin.height, space.sideBelow(width, score.pageArea / handicap));
    if (height < least.height || width * height < this.area) return undefined;
    const frame = turned({ width, height }, isTransposed);
    return this.isOblong(space.pageOf(frame)) && !score.isOblong ? undefined : frame;
  }

  /** Open frames until there is a layout of a good shape to beat, and winning frames from then on. */
  frame(n: number): Size | undefined {
    const open = this.openFrame(n);
    return !this.score || (this.score.isOblong && n % 2 === 1) ? open : this.winningFrame(open.width);
  }

  enter(frame: Size, placed: readonly PlacedBox[]): void {
    if (this.judge(frame, areaOf(placed), extentOf(placed))) this.crown(() => placed);
  }

  /** The first half of `enter`, for layouts that are costly to list. After true, `crown` must follow. */
  judge(frame: Size, placedArea: number, extent: Size, handicap: number = 1): boolean {
    const { bin } = this.space;
    if (frame.width === bin.width && frame.height === bin.height) this.hasTriedWholeBin = true;
    const page = this.space.pageOf({
      width: Math.max(extent.width, this.fixedReach.width),
      height: Math.max(extent.height, this.fixedReach.height),
    });
    const score = {
      placedArea,
      isOblong: this.isOblong(page),
      pageArea: page.width * page.height * handicap,
    };
    if (this.score && compareScores(score, this.score) >= 0) return false;
    this.score = score;
    return true;
  }

  /** `build` is called later, and only if this layout is still the best. */
  crown(build: () => readonly PlacedBox[]): void {
    this.build = build;
  }

  /** A first guess allows for some waste, and a better shape than an oblong one may well take more room. */
  private likelyArea(): number {
    if (!this.score) return this.covered * 1.1;
    return this.score.pageArea * (this.score.isOblong ? MOST_OBLONG : 1);
  }

  private widestFor(area: number): number {
    const byShape = Math.max(Math.sqrt(area * MOST_OBLONG), this.forced.width);
    return Math.min(this.space.bin.width, byShape, area / this.least.height);
  }

  private isOblong({ width, height }: Size): boolean {
    return (
      width > Math.max(MOST_OBLONG * height, this.forced.width) ||
      height > Math.max(MOST_OBLONG * width, this.forced.height)
    );
  }
}

function compareScores(a: Score, b: Score): number {
  return b.placedArea - a.placedArea || Number(a.isOblong) - Number(b.isOblong) || a.pageArea - b.pageArea;
}
