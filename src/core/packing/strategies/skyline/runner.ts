import { turned, type Rect, type Size } from '../../../geometry';
import { placeAt, type PlacedBox } from '../../box';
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

  /** Returns the share of the frame that the pass filled. */
  run(recipe: Recipe, frame: Size, detour?: Detour): number {
    const { contest, pass } = this;
    const { isTransposed } = recipe;
    const stock = this.stockFor(recipe);
    pass.run(stock, turned(frame, isTransposed), this.obstacles[Number(isTransposed)], detour);
    this.steps += pass.steps;
    if (contest.judge(frame, pass.placedArea, turned(pass, isTransposed))) {
      const moves = pass.moves();
      contest.crown(() => this.layoutOf(moves, stock, isTransposed));
    }
    return pass.placedArea / (frame.width * frame.height);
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

  private layoutOf(moves: Int32Array, stock: Stock, isTransposed: boolean): PlacedBox[] {
    const used = new Int32Array(this.kinds.length);
    const placed: PlacedBox[] = [];
    for (let move = 0; move < moves.length; move += MOVE) {
      const shape = moves[move + 4];
      if (shape === NONE) continue;
      const kind = stock.kindOfShape[shape];
      const box = this.kinds[kind][used[kind]++];
      const along = moves[move + 1];
      const across = moves[move + 3] - stock.heights[shape];
      placed.push(
        isTransposed
          ? placeAt(box, across, along, stock.heights[shape] !== box.width)
          : placeAt(box, along, across, stock.widths[shape] !== box.width),
      );
    }
    return placed;
  }
}
