import type { Size } from '../geometry';
import { SIZE_ORDERS } from './box';
import { MAY_END, type PageSearch, type Strategy, type StrategyRun } from './page-search';
import { seededRandom, type Random } from '../random';
import { MOVE_LENGTH } from './skyline-pass';
import { PassRunner, type PassOptions } from './skyline-runner';

/**
 * The skyline is skipped on a page with more fixed boxes than this: each move checks them all, and the
 * room beside them is only partly used.
 */
const MOST_FIXED = 100;
/** The share of the budget that goes to sampling pass options. The rest improves the best candidates. */
const SAMPLING_SHARE = 0.4;
/** Tallest first wins most often, so the first samples use no other order. */
const SAMPLES_BY_HEIGHT = 120;
/** From this share of the sampling on, most samples are variations on a candidate. */
const VARIED_FROM = 0.5;
const MOST_CANDIDATES = 8;
/** A variation moves the bin's side by at most this many pixels. */
const SIDE_NUDGE = 8;
const MOST_SKIPS = 16;
/** Sampling ends early after this many samples in a row that give no new pass to run. */
const MOST_FRUITLESS = 200;

/** A pass that is worth improving. `filled` is the share of its bin that it filled. */
interface Candidate extends PassOptions {
  bin: Size;
  filled: number;
  moves: Int32Array;
}

/**
 * A multi-start local search. It samples many bins and sort orders with one greedy pass each, then improves
 * the best passes by redoing them from a random move on. Every pass aims at a bin just smaller than the
 * best page so far, so the share of the bin that it fills shows progress long before every box fits.
 */
export const skyline: Strategy = {
  weight: ({ fixed }) => (fixed.length <= MOST_FIXED ? 4 : 0),

  *run(search: PageSearch, steps: number): StrategyRun {
    const localSearch = new LocalSearch(search, seededRandom(search.boxes.length));
    let reported = 0;
    while (localSearch.advance(reported / steps)) {
      yield localSearch.steps - reported;
      reported = localSearch.steps;
      yield MAY_END;
    }
  },
};

class LocalSearch {
  private readonly runner: PassRunner;
  private readonly tried: Set<number> = new Set();
  /** Sorted with the fullest first. */
  private candidates: Candidate[] = [];
  private samples: number = 0;
  private fruitless: number = 0;

  constructor(
    private readonly search: PageSearch,
    private readonly random: Random,
  ) {
    this.runner = new PassRunner(search);
  }

  get steps(): number {
    return this.runner.steps + this.samples;
  }

  /** Runs at most one pass. `progress` is the share of the budget used. False when nothing is left to try. */
  advance(progress: number): boolean {
    const isEarly = progress < SAMPLING_SHARE || this.candidates.length === 0;
    if (!this.search.hasResult || (isEarly && this.fruitless < MOST_FRUITLESS))
      this.sample(progress / SAMPLING_SHARE);
    else if (this.candidates.length > 0) this.improve(progress);
    else return false;
    return true;
  }

  private sample(progress: number): void {
    const { search, candidates, random } = this;
    const index = this.samples++;
    this.fruitless++;
    let bin = search.nthBin(index);
    if (!bin) return;
    const isTransposed = search.hasResult && random(3) === 0;
    const order = index < SAMPLES_BY_HEIGHT ? 0 : random(SIZE_ORDERS.length);
    let options: PassOptions = { isTransposed, order, side: isTransposed ? bin.height : bin.width };
    const isVaried = search.isComplete && progress > VARIED_FROM && candidates.length > 0 && random(4) > 0;
    if (isVaried) options = this.varied(candidates[random(candidates.length)], options);
    if (isVaried || isTransposed) {
      bin = this.runner.improvingBin(options);
      if (!bin) return;
      options = { ...options, side: options.isTransposed ? bin.height : bin.width };
    }
    const key = ((bin.width * 0x8000 + bin.height) * 2 + Number(options.isTransposed)) * 16 + options.order;
    if (this.tried.has(key) && search.hasResult) return;
    this.tried.add(key);
    this.fruitless = 0;
    const filled = this.runner.run(options, bin);
    if (candidates.length === MOST_CANDIDATES && filled <= candidates[MOST_CANDIDATES - 1].filled) return;
    candidates.push({ ...options, bin, filled, moves: this.runner.lastMoves() });
    this.keepFullest(MOST_CANDIDATES);
  }

  /** A candidate's options with either the order or the side changed. */
  private varied({ isTransposed, order, side }: PassOptions, fresh: PassOptions): PassOptions {
    const change = this.random(3);
    if (change === 0) return { isTransposed, order: fresh.order, side };
    if (change === 1)
      return { isTransposed, order, side: side - SIDE_NUDGE + this.random(2 * SIDE_NUDGE + 1) };
    return { isTransposed, order, side: fresh.side };
  }

  private improve(progress: number): void {
    const { random, runner } = this;
    // The candidates are cut down evenly, so that the last quarter of the budget goes to a single one.
    this.keepFullest(Math.max(1, Math.ceil((MOST_CANDIDATES * (0.8 - progress)) / (0.8 - SAMPLING_SHARE))));
    const candidate = this.candidates[random(this.candidates.length)];
    const bin = runner.improvingBin(candidate);
    const along = candidate.isTransposed ? 'height' : 'width';
    if (bin?.[along] !== candidate.side) {
      this.candidates = this.candidates.filter((other) => other !== candidate);
      return;
    }
    const isSameBin = bin.width === candidate.bin.width && bin.height === candidate.bin.height;
    const { moves } = candidate;
    const count = moves.length / MOVE_LENGTH;
    const perturbation = isSameBin
      ? { moves, at: random(count + 1), skips: 1 + random(MOST_SKIPS) }
      : { moves, at: (3 * count) >> 2, skips: 0 };
    const filled = runner.run(candidate, bin, perturbation);
    if (isSameBin && filled < candidate.filled) return;
    candidate.bin = bin;
    candidate.filled = filled;
    candidate.moves = runner.lastMoves();
  }

  private keepFullest(count: number): void {
    this.candidates.sort((a, b) => b.filled - a.filled).splice(count);
  }
}
