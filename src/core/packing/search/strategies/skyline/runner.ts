import { turned, type Point, type Rect, type Size } from '../../../../geometry';
import { placeAt, type PlacedBox } from '../../../box';
import type { Contest } from '../../contest';
import { SIZE_ORDERS } from '../../size-orders';
import { MOVE, Pass, type Detour } from './pass';
import { kindsOf, NONE, Stock, type Kind } from './stock';

/** What a pass starts from. Transposed, it fills the page from left to right instead of downwards. */
export interface Recipe {
  readonly isTransposed: boolean;
  /** A position in SIZE_ORDERS. */
  readonly order: number;
  /** The frame's side along the outline. The other side shrinks as the contest goes on. */
  readonly side: number;
}

/** Like sprites deflate 5 to 15% better side by side than stacked, which is worth this much in area. */
const TRANSPOSED_HANDICAP = 1.01;

function handicapOf({ isTransposed }: Recipe): number {
  return isTransposed ? TRANSPOSED_HANDICAP : 1;
}

interface Place extends Point {
  readonly kind: number;
  readonly width: number;
}

/** Runs passes for a contest and enters each one. */
export class Runner {
  /** All that its passes have taken. */
  steps: number = 0;
  private readonly pass: Pass;
  private readonly kinds: readonly Kind[];
  private readonly stocks: Map<number, Stock> = new Map();
  private readonly obstacles: readonly (readonly Rect[])[];

  constructor(private readonly contest: Contest) {
    const { boxes, fixed, space } = contest;
    this.pass = new Pass(boxes.length, Math.max(space.bin.width, space.bin.height));
    this.kinds = kindsOf(boxes);
    this.obstacles = [
      fixed.map(({ x, y, width, height }) => ({ x, y, width, height })),
      fixed.map(({ x, y, width, height }) => ({ x: y, y: x, width: height, height: width })),
    ];
  }

  winningFrame(recipe: Recipe): Size | undefined {
    return this.contest.winningFrame(recipe.side, recipe.isTransposed, handicapOf(recipe));
  }

  /** Returns the share of the frame that the pass filled. */
  run(recipe: Recipe, frame: Size, detour?: Detour): number {
    const { contest, pass } = this;
    const { isTransposed } = recipe;
    const stock = this.stockFor(recipe);
    pass.run(stock, turned(frame, isTransposed), this.obstacles[Number(isTransposed)], detour);
    this.steps += pass.steps;
    if (contest.judge(frame, pass.placedArea, turned(pass, isTransposed), handicapOf(recipe))) {
      const moves = pass.moves();
      contest.crown(() => this.layoutOf(moves, stock, isTransposed));
    }
    return pass.placedArea / (frame.width * frame.height * (contest.isComplete ? handicapOf(recipe) : 1));
  }

  lastMoves(): Int32Array {
    return this.pass.moves();
  }

  private stockFor({ order, isTransposed }: Recipe): Stock {
    const key = 2 * order + Number(isTransposed);
    let stock = this.stocks.get(key);
    if (!stock) {
      stock = new Stock(this.kinds, SIZE_ORDERS[order], isTransposed);
      this.stocks.set(key, stock);
      this.steps += 2 * this.kinds.length;
    }
    return stock;
  }

  /** Boxes of a kind take their places in reading order: like frames on one row of pixels deflate better. */
  private layoutOf(moves: Int32Array, stock: Stock, isTransposed: boolean): PlacedBox[] {
    const places: Place[] = [];
    for (let move = 0; move < moves.length; move += MOVE) {
      const shape = moves[move + 4];
      if (shape === NONE) continue;
      const kind = stock.kindOfShape[shape];
      const along = moves[move + 1];
      const across = moves[move + 3] - stock.heights[shape];
      places.push(
        isTransposed
          ? { kind, x: across, y: along, width: stock.heights[shape] }
          : { kind, x: along, y: across, width: stock.widths[shape] },
      );
    }
    const used = new Int32Array(this.kinds.length);
    return places
      .sort((a, b) => a.y - b.y || a.x - b.x)
      .map(({ kind, x, y, width }) => {
        const box = this.kinds[kind][used[kind]++];
        return placeAt(box, x, y, width !== box.width);
      });
  }
}
