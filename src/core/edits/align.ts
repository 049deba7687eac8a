import { groupBy } from '../data/group-by';
import { boundsOf, inflate, rectOf } from '../geometry';
import type { Sheet } from '../model/sheet';
import { marginOf } from '../packing/page-rules';
import type { Piece } from '../resolve/pieces';
import type { ResolvedSheet } from '../resolve/resolved-sheet';
import { movingPieces, placePieces } from './place-sprites';

export type Axis = 'x' | 'y';

const LENGTH = { x: 'width', y: 'height' } as const;

/** Rounds down, so that a sprite at the page's far edge stays inside. */
function onGrid(at: number, { packing: { alignment = 1 } }: Sheet): number {
  return Math.floor(at / alignment) * alignment;
}

function movingPiecesByPage(resolved: ResolvedSheet, ids: Iterable<string>): Piece[][] {
  return [...groupBy(movingPieces(resolved, ids), (piece) => piece.page).values()];
}

/**
 * Lines up the movable sprites of each page with one another, or one that is alone with its page.
 * `at` is 0 for the left or top edges, 0.5 for the centres and 1 for the right or bottom edges.
 */
export function alignSprites(resolved: ResolvedSheet, ids: Iterable<string>, axis: Axis, at: number): Sheet {
  const margin = marginOf(resolved.sheet.packing);
  const moves = movingPiecesByPage(resolved, ids).flatMap((pieces) => {
    const page = inflate(rectOf(resolved.pages[pieces[0].page]), -margin);
    const frame = (pieces.length > 1 && boundsOf(pieces)) || page;
    return pieces.map((piece) => {
      const slack = frame[LENGTH[axis]] - piece[LENGTH[axis]];
      return [piece, { [axis]: onGrid(frame[axis] + slack * at, resolved.sheet) }] as const;
    });
  });
  return placePieces(resolved, moves);
}

/** Makes the gaps between each page's movable sprites equal, to the pixel. The first and the last stay. */
export function distributeSprites(resolved: ResolvedSheet, ids: Iterable<string>, axis: Axis): Sheet {
  const length = LENGTH[axis];
  const moves = movingPiecesByPage(resolved, ids).flatMap((pieces) => {
    if (pieces.length < 3) return [];
    pieces.sort((a, b) => a[axis] + a[length] / 2 - (b[axis] + b[length] / 2));
    const [first, last] = [pieces[0], pieces[pieces.length - 1]];
    const slack = last[axis] + last[length] - first[axis] - pieces.reduce((sum, it) => sum + it[length], 0);
    let reached = first[axis];
    return pieces.map((piece, rank) => {
      const start = reached + Math.round((slack * rank) / (pieces.length - 1));
      reached += piece[length];
      return [piece, { [axis]: onGrid(start, resolved.sheet) }] as const;
    });
  });
  return placePieces(resolved, moves);
}
