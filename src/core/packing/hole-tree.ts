import type { Rect } from '../geometry';

const LEAF_SIZE = 24;
/** A node is split at the median of about this many of its holes. */
const SAMPLE_SIZE = 100;
/** A branch is built anew when one side has more than this share of its holes. */
const MOST_LOPSIDED = 0.8;

/** The order of the holes along one axis of a tree. No two holes may tie. */
export type Axis<Hole> = (a: Hole, b: Hole) => number;

/** The least and the most that the holes below a node measure. */
export class Extremes {
  x: number = Infinity;
  y: number = Infinity;
  right: number = -Infinity;
  bottom: number = -Infinity;
  leastWidth: number = Infinity;
  leastHeight: number = Infinity;
  mostWidth: number = 0;
  mostHeight: number = 0;

  addHole({ x, y, width, height }: Rect): this {
    const [right, bottom] = [x + width, y + height];
    return this.add({
      x,
      y,
      right,
      bottom,
      leastWidth: width,
      leastHeight: height,
      mostWidth: width,
      mostHeight: height,
    });
  }

  add(other: Omit<Extremes, 'add' | 'addHole'>): this {
    this.x = Math.min(this.x, other.x);
    this.y = Math.min(this.y, other.y);
    this.right = Math.max(this.right, other.right);
    this.bottom = Math.max(this.bottom, other.bottom);
    this.leastWidth = Math.min(this.leastWidth, other.leastWidth);
    this.leastHeight = Math.min(this.leastHeight, other.leastHeight);
    this.mostWidth = Math.max(this.mostWidth, other.mostWidth);
    this.mostHeight = Math.max(this.mostHeight, other.mostHeight);
    return this;
  }
}

interface Branch<Hole extends Rect> {
  /** The first hole on the high side. */
  readonly pivot: Hole;
  readonly low: HoleTree<Hole>;
  readonly high: HoleTree<Hole>;
}

/**
 * A k-d tree that keeps itself balanced. Unlike an R-tree, it lets a search choose its way by sizes as well as
 * places. A node is split at its second visit, so a search builds one more level and never the whole tree.
 */
export class HoleTree<Hole extends Rect> {
  count: number = 0;
  extremes: Extremes = new Extremes();
  /** A node has either holes or a branch. */
  private holes: Hole[] = [];
  private branch: Branch<Hole> | undefined;
  private visits: number = 0;

  /** It splits by each of `axes` in turn, and keeps the array of holes. */
  constructor(
    private readonly axes: readonly Axis<Hole>[],
    holes: Hole[],
    private readonly depth: number = 0,
  ) {
    this.hold(holes);
  }

  /** A leaf's holes, or else the two sides. */
  enter(): readonly Hole[] | Branch<Hole> {
    if (this.holes.length > LEAF_SIZE && this.visits++ > 0) {
      const { axis } = this;
      const holes = this.holes.splice(0);
      const stride = Math.ceil(holes.length / SAMPLE_SIZE);
      const sample = holes.filter((_, index) => index % stride === 0).sort(axis);
      const pivot = sample[sample.length >> 1];
      const halves: Hole[][] = [[], []];
      for (const hole of holes) halves[axis(hole, pivot) < 0 ? 0 : 1].push(hole);
      const [low, high] = halves.map((half) => new HoleTree(this.axes, half, this.depth + 1));
      this.branch = { pivot, low, high };
    }
    return this.branch ?? this.holes;
  }

  include(hole: Hole, isMember: boolean): void {
    const inside = this.enter();
    if (!('pivot' in inside))
      return this.hold(isMember ? [...inside, hole] : inside.filter((it) => it !== hole));
    const { pivot, low, high } = inside;
    (this.axis(hole, pivot) < 0 ? low : high).include(hole, isMember);
    this.count = low.count + high.count;
    this.extremes = new Extremes().add(low.extremes).add(high.extremes);
    if (Math.max(low.count, high.count) > MOST_LOPSIDED * this.count) this.hold(this.all());
  }

  /** The holes of every leaf that is reached through nodes that pass the test. */
  collect(passes: (extremes: Extremes) => boolean, found: Hole[] = []): Hole[] {
    if (!passes(this.extremes)) return found;
    const inside = this.enter();
    if ('pivot' in inside) return inside.high.collect(passes, inside.low.collect(passes, found));
    for (const hole of inside) found.push(hole);
    return found;
  }

  private get axis(): Axis<Hole> {
    return this.axes[this.depth % this.axes.length];
  }

  private all(): Hole[] {
    return this.branch ? this.branch.low.all().concat(this.branch.high.all()) : this.holes;
  }

  private hold(holes: Hole[]): void {
    this.holes = holes;
    this.branch = undefined;
    this.count = holes.length;
    this.extremes = holes.reduce((extremes, hole) => extremes.addHole(hole), new Extremes());
  }
}
