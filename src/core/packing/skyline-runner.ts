import { turned, type Point, type Rect, type Size } from '../geometry';
import { placeAt, SIZE_ORDERS, type BoxRect } from './box';
import type { PageSearch } from './page-search';
import { MOVE_LENGTH, Pass, type Perturbation } from './skyline-pass';
import { BoxPool, NONE, typesOf, type BoxType } from './skyline-pool';

/** The choices that determine a greedy pass. */
export interface PassOptions {
  /** The pass fills the page from left to right instead of downwards. */
  readonly isTransposed: boolean;
  /** An index into SIZE_ORDERS. */
  readonly order: number;
  /** The bin's side along the skyline. The other side shrinks as the search finds smaller pages. */
  readonly side: number;
}

/**
 * Similar sprites deflate 5 to 15% better side by side than stacked, so a transposed layout has to be
 * 1% smaller to win.
 */
const TRANSPOSED_PENALTY = 1.01;

function penaltyOf({ isTransposed }: PassOptions): number {
  return isTransposed ? TRANSPOSED_PENALTY : 1;
}

/** A position that a pass gave to some box of a type. */
interface Slot extends Point {
  readonly type: number;
  readonly width: number;
}

/** Runs skyline passes and offers the layout of each to the search. */
export class PassRunner {
  /** The steps that all its passes have taken. */
  steps: number = 0;
  private readonly pass: Pass;
  private readonly types: readonly BoxType[];
  private readonly pools: Map<number, BoxPool> = new Map();
  /** The fixed boxes as a plain pass sees them, and as a transposed one does. */
  private readonly fixed: readonly (readonly Rect[])[];

  constructor(private readonly search: PageSearch) {
    const { boxes, fixed, space } = search;
    this.pass = new Pass(boxes.length, Math.max(space.maxBin.width, space.maxBin.height));
    this.types = typesOf(boxes);
    this.fixed = [
      fixed.map(({ x, y, width, height }) => ({ x, y, width, height })),
      fixed.map(({ x, y, width, height }) => ({ x: y, y: x, width: height, height: width })),
    ];
  }

  improvingBin(options: PassOptions): Size | undefined {
    return this.search.improvingBin(options.side, options.isTransposed, penaltyOf(options));
  }

  /** Returns the share of the bin that the pass filled. */
  run(options: PassOptions, bin: Size, perturbation?: Perturbation): number {
    const { search, pass } = this;
    const { isTransposed } = options;
    const pool = this.poolFor(options);
    pass.run(pool, turned(bin, isTransposed), this.fixed[Number(isTransposed)], perturbation);
    this.steps += pass.steps;
    const score = search.scoreIfBetter(bin, pass.placedArea, turned(pass, isTransposed), penaltyOf(options));
    if (score) {
      const moves = pass.moves();
      search.keep(score, () => this.layoutOf(moves, pool, isTransposed));
    }
    return pass.placedArea / (bin.width * bin.height * (search.isComplete ? penaltyOf(options) : 1));
  }

  lastMoves(): Int32Array {
    return this.pass.moves();
  }

  private poolFor({ order, isTransposed }: PassOptions): BoxPool {
    const key = 2 * order + Number(isTransposed);
    let pool = this.pools.get(key);
    if (!pool) {
      pool = new BoxPool(this.types, SIZE_ORDERS[order], isTransposed);
      this.pools.set(key, pool);
      this.steps += 2 * this.types.length;
    }
    return pool;
  }

  /** Boxes of one type take their slots in reading order, since similar frames side by side deflate better. */
  private layoutOf(moves: Int32Array, pool: BoxPool, isTransposed: boolean): BoxRect[] {
    const slots: Slot[] = [];
    for (let move = 0; move < moves.length; move += MOVE_LENGTH) {
      const orientation = moves[move + 4];
      if (orientation === NONE) continue;
      const type = pool.typeOf[orientation];
      const along = moves[move + 1];
      const across = moves[move + 3] - pool.heights[orientation];
      slots.push(
        isTransposed
          ? { type, x: across, y: along, width: pool.heights[orientation] }
          : { type, x: along, y: across, width: pool.widths[orientation] },
      );
    }
    const used = new Int32Array(this.types.length);
    return slots
      .sort((a, b) => a.y - b.y || a.x - b.x)
      .map(({ type, x, y, width }) => {
        const box = this.types[type][used[type]++];
        return placeAt(box, x, y, width !== box.width);
      });
  }
}
