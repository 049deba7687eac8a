import { rectBetween, type Point, type Rect } from '../geometry';
import type { Piece } from '../resolve/pieces';
import type { ImageFacts } from '../sources/source-table';

/** Where a point of the untrimmed image lies on the page. A rotated piece is turned clockwise. */
export function imagePointOnPage(piece: Piece, { box }: ImageFacts, point: Point): Point {
  const [x, y] = [point.x - box.x, point.y - box.y];
  return piece.rotated
    ? { x: piece.x + piece.width - y, y: piece.y + x }
    : { x: piece.x + x, y: piece.y + y };
}

/** The rectangle that the image would cover had it not been trimmed. */
export function untrimmedRect(piece: Piece, image: ImageFacts): Rect {
  return rectBetween(
    imagePointOnPage(piece, image, { x: 0, y: 0 }),
    imagePointOnPage(piece, image, { x: image.width, y: image.height }),
  );
}

/*
 * A piece's pixel at (column, row) is its image's pixel number `columnOffset + rowOffset`.
 *
 *   image    a b c      rotated    d a
 *            d e f                 e b
 *                                  f c
 */

export function columnOffset(piece: Piece, column: number): number {
  return piece.rotated ? (piece.width - 1 - column) * piece.height : column;
}

export function rowOffset(piece: Piece, row: number): number {
  return piece.rotated ? row : row * piece.width;
}
