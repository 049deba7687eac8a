import type { Size } from '../../../../geometry';
import type { Contest } from '../../contest';
import { seededRandom, type Random } from '../../random';
import { SIZE_ORDERS } from '../../size-orders';
import { MAY_END, type Search, type Strategy } from '../strategy';
import { MOVE } from './pass';
import { Runner, type Recipe } from './runner';

/** Each fixed box is checked at each move, and the room beside it is only partly used. */
const MOST_FIXED = 100;
/** The share of the steps that goes to finding recipes; the rest improves the best of them. */
const SCOUTING_SHARE = 0.4;
/** Tallest first wins most often, so the other orders wait until it has had this many frames. */
const DRAWS_BY_HEIGHT = 120;
/** From this far into scouting, most recipes are variations on those that lead. */
const VARIED_FROM = 0.5;
const FINALISTS = 8;
const SIDE_NUDGE = 8;
const MOST_SKIPS = 16;
/** After this many draws in a row that give nothing new to try, there is little left to find. */
const MOST_BLANKS = 200;

interface Entrant extends Recipe {
  frame: Size;
  filled: number;
  moves: Int32Array;
}

/**
 * Scouts many page shapes with one greedy pass each, then improves the most promising by redoing
 * their passes from a random move on. Every pass aims at a frame just smaller than the best page so
 * far, so the share of it that gets filled shows progress long before everything fits.
 */
export const skyline: Strategy = {
  weight: ({ fixed }) => (fixed.length <= MOST_FIXED ? 4 : 0),

  *search(contest: Contest, steps: number): Search {
    const race = new Race(contest, seededRandom(contest.boxes.length));
    let reported = 0;
    while (race.advance(reported / steps)) {
      yield race.steps - reported;
      reported = race.steps;
      yield MAY_END;
    }
  },
};

class Race {
  private readonly runner: Runner;
  private readonly tried: Set<number> = new Set();
  /** The fullest first. */
  private entrants: Entrant[] = [];
  private draws: number = 0;
  private blanks: number = 0;

  constructor(
    private readonly contest: Contest,
    private readonly random: Random,
  ) {
    this.runner = new Runner(contest);
  }

  get steps(): number {
    return this.runner.steps + this.draws;
  }

  /** Runs at most one pass. False when nothing is left to try. */
  advance(progress: number): boolean {
    const isEarly = progress < SCOUTING_SHARE || this.entrants.length === 0;
    if (!this.contest.hasResult || (isEarly && this.blanks < MOST_BLANKS))
      this.scout(progress / SCOUTING_SHARE);
    else if (this.entrants.length > 0) this.improve(progress);
    else return false;
    return true;
  }

  private scout(progress: number): void {
    const { contest, entrants, random } = this;
    const draw = this.draws++;
    this.blanks++;
    let frame = contest.frame(draw);
    if (!frame) return;
    const isTransposed = contest.hasResult && random(3) === 0;
    const order = draw < DRAWS_BY_HEIGHT ? 0 : random(SIZE_ORDERS.length);
    let recipe: Recipe = { isTransposed, order, side: isTransposed ? frame.height : frame.width };
    const isVaried = contest.isComplete && progress > VARIED_FROM && entrants.length > 0 && random(4) > 0;
    if (isVaried) recipe = this.varied(entrants[random(entrants.length)], recipe);
    if (isVaried || isTransposed) {
      frame = this.runner.winningFrame(recipe);
      if (!frame) return;
      recipe = { ...recipe, side: recipe.isTransposed ? frame.height : frame.width };
    }
    const key = ((frame.width * 0x8000 + frame.height) * 2 + Number(recipe.isTransposed)) * 16 + recipe.order;
    if (this.tried.has(key) && contest.hasResult) return;
    this.tried.add(key);
    this.blanks = 0;
    const filled = this.runner.run(recipe, frame);
    if (entrants.length === FINALISTS && filled <= entrants[FINALISTS - 1].filled) return;
    entrants.push({ ...recipe, frame, filled, moves: this.runner.lastMoves() });
    this.keepFullest(FINALISTS);
  }

  /** A recipe that did well, with one thing changed. */
  private varied({ isTransposed, order, side }: Recipe, fresh: Recipe): Recipe {
    const change = this.random(3);
    if (change === 0) return { isTransposed, order: fresh.order, side };
    if (change === 1)
      return { isTransposed, order, side: side - SIDE_NUDGE + this.random(2 * SIDE_NUDGE + 1) };
    return { isTransposed, order, side: fresh.side };
  }

  private improve(progress: number): void {
    const { random, runner } = this;
    // The field narrows to one well before the steps run out.
    this.keepFullest(Math.max(1, Math.ceil((FINALISTS * (0.8 - progress)) / (0.8 - SCOUTING_SHARE))));
    const entrant = this.entrants[random(this.entrants.length)];
    const frame = runner.winningFrame(entrant);
    const along = entrant.isTransposed ? 'height' : 'width';
    if (frame?.[along] !== entrant.side) {
      this.entrants = this.entrants.filter((other) => other !== entrant);
      return;
    }
    const isSameFrame = frame.width === entrant.frame.width && frame.height === entrant.frame.height;
    const { moves } = entrant;
    const count = moves.length / MOVE;
    const detour = isSameFrame
      ? { moves, at: random(count + 1), skips: 1 + random(MOST_SKIPS) }
      : { moves, at: (3 * count) >> 2, skips: 0 };
    const filled = runner.run(entrant, frame, detour);
    if (isSameFrame && filled < entrant.filled) return;
    entrant.frame = frame;
    entrant.filled = filled;
    entrant.moves = runner.lastMoves();
  }

  private keepFullest(count: number): void {
    this.entrants.sort((a, b) => b.filled - a.filled).splice(count);
  }
}
