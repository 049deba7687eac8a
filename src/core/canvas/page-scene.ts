import RBush, { type BBox } from 'rbush';
import { boundsOf, overlaps, type Point, type Rect } from '../geometry';
import { sharedRectKey } from '../layout/merged-sprites';
import { footprint, type Placement } from '../model/placements';
import type { ImageFacts } from '../sources/source-table';
import { centreOf } from './viewport';

/** One rectangle on a page: a sprite, or several merged duplicates. */
export interface Piece extends Rect {
  /** Sprite indices, ascending. */
  readonly members: readonly number[];
  readonly rotated: boolean;
  /** Undefined when every member's source is missing. */
  readonly hash: string | undefined;
}

class PieceTree extends RBush<Piece> {
  override toBBox({ x, y, width, height }: Rect): BBox {
    return { minX: x, minY: y, maxX: x + width, maxY: y + height };
  }

  override compareMinX(a: Piece, b: Piece): number {
    return a.x - b.x;
  }

  override compareMinY(a: Piece, b: Piece): number {
    return a.y - b.y;
  }
}

/** Later sprites are drawn over earlier ones, as in an export. */
export function byDrawingOrder(a: Piece, b: Piece): number {
  return a.members[0] - b.members[0];
}

export function piecesOnPage(
  placements: readonly (Placement | undefined)[],
  images: readonly (ImageFacts | undefined)[],
  page: number,
): Piece[] {
  const pieces = new Map<string | number, Piece & { members: number[]; hash: string | undefined }>();
  placements.forEach((placement, index) => {
    if (placement?.page !== page) return;
    const key = sharedRectKey(placement) ?? index;
    const hash = images[index]?.hash;
    const shared = pieces.get(key);
    if (shared) {
      shared.members.push(index);
      shared.hash ??= hash;
    } else {
      const { x, y, width, height } = footprint(placement);
      pieces.set(key, { x, y, width, height, members: [index], rotated: placement.rotated, hash });
    }
  });
  return [...pieces.values()];
}

/** The pieces of one page, found by place. */
export class PageScene {
  readonly bounds: Rect | undefined;
  #tree?: PieceTree;
  #questions = 0;

  constructor(readonly pieces: readonly Piece[]) {
    this.bounds = boundsOf(pieces);
  }

  /** Those that share a pixel with `area`, in no order. */
  within(area: Rect): Piece[] {
    // Building the index costs as much as this many scans, and many a scene lasts for just one frame.
    if (++this.#questions > 100) this.#tree ??= new PieceTree().load(this.pieces);
    const near = this.#tree?.search(this.#tree.toBBox(area)) ?? this.pieces;
    return near.filter((piece) => overlaps(piece, area));
  }

  /** The topmost piece that shows a pixel at `point`, else the topmost whose rectangle is there. */
  at(point: Point, showsPixel: (piece: Piece, pixel: Point) => boolean): Piece | undefined {
    const pixel = { x: Math.floor(point.x), y: Math.floor(point.y) };
    const stack = this.within({ ...pixel, width: 1, height: 1 }).sort(byDrawingOrder);
    return (stack.length > 1 && stack.findLast((piece) => showsPixel(piece, pixel))) || stack.at(-1);
  }

  /** The nearest piece in a direction such as (1, 0), preferring one that is straight ahead. */
  neighbour(from: Rect, direction: Point): Piece | undefined {
    const origin = centreOf(from);
    let best: Piece | undefined;
    let least = Infinity;
    for (const piece of this.pieces) {
      const centre = centreOf(piece);
      const [dx, dy] = [centre.x - origin.x, centre.y - origin.y];
      const ahead = dx * direction.x + dy * direction.y;
      const aside = Math.abs(dx * direction.y + dy * direction.x);
      const cost = ahead + 3 * aside;
      const ownHalf = Math.abs(from.width * direction.x + from.height * direction.y) / 2;
      if (ahead > ownHalf && cost < least) [best, least] = [piece, cost];
    }
    return best;
  }
}
