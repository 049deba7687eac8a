import { addTo, groupBy } from '../data/group-by';
import { contains, inflate, overlaps, rectOf, type Point, type Rect } from '../geometry';
import { hasGrown } from '../layout/grown-overlaps';
import { offGridSprites, tightSprites } from '../layout/off-grid';
import { footprint } from '../model/placements';
import type { Sheet } from '../model/sheet';
import { gapOf, largestPage, marginOf, upToGrid } from '../packing/page-rules';
import { pageRulesOf } from '../pages/page-sizes';
import { piecesOf, type Piece } from '../resolve/pieces';
import type { ResolvedSheet } from '../resolve/resolved-sheet';
import { lostMargin } from '../sources/source-table';
import { patchSprites } from './edit';
import { movingPieces, placePieces, unplace } from './place-sprites';

interface Move {
  readonly piece: Piece;
  /** As the user placed it, before its trimmed box grew to the grid. */
  readonly from: Rect;
  readonly to: Rect;
  /** It has to move, or has been pushed. */
  readonly isDisturbed: boolean;
  /** It is untrimmed and fills its cells, so it can stay edge to edge with another such. */
  readonly isTile: boolean;
}

const BAND_HEIGHT = 64;

/** The pieces of one page that have their new places, by the bands of the page that they lie in. */
class AlignedPage {
  private readonly bands = new Map<number, Move[]>();

  constructor(private readonly gap: number) {}

  add(move: Move): void {
    for (const band of this.bandsOf(move.to)) addTo(this.bands, band, move);
  }

  /** A piece that is in the way, and the gap to keep from it. */
  obstacleTo(move: Move): { other: Move; gap: number } | undefined {
    for (const band of this.bandsOf(inflate(move.to, this.gap))) {
      for (const other of this.bands.get(band) ?? []) {
        if (!(move.isDisturbed || other.isDisturbed) || overlaps(move.from, other.from)) continue;
        const gap = move.isTile && other.isTile && overlaps(inflate(move.from, 1), other.from) ? 0 : this.gap;
        if (overlaps(inflate(move.to, gap), other.to)) return { other, gap };
      }
    }
    return undefined;
  }

  private bandsOf({ y, height }: Rect): number[] {
    const first = Math.floor(y / BAND_HEIGHT);
    return Array.from({ length: Math.ceil((y + height) / BAND_HEIGHT) - first }, (_, at) => first + at);
  }
}

/** Pushes the piece on until it is clear: to the right of those that were beside it, and below the others. */
function cleared(start: Move, page: AlignedPage, alignment: number): Move {
  let move = start;
  for (let found = page.obstacleTo(move); found; found = page.obstacleTo(move)) {
    const { from, to } = found.other;
    const right = upToGrid(to.x + to.width + found.gap, alignment);
    const below = upToGrid(to.y + to.height + found.gap, alignment);
    const wasLeft = from.x + from.width <= move.from.x;
    const wasAbove = from.y + from.height <= move.from.y;
    const goesRight = wasLeft === wasAbove ? right - move.to.x <= below - move.to.y : wasLeft;
    move = { ...move, to: { ...move.to, ...(goesRight ? { x: right } : { y: below }) }, isDisturbed: true };
  }
  return move;
}

/** Those that may push a piece come before it: the rows from the top, and each row from the left. */
function inPushingOrder(moves: readonly Move[]): Move[] {
  const rows: Move[][] = [];
  let bottom = -Infinity;
  for (const move of moves.toSorted((a, b) => a.from.y - b.from.y)) {
    const { y, height } = move.from;
    if (y >= bottom) rows.push([]);
    bottom = y >= bottom ? y + height : Math.min(bottom, y + height);
    rows[rows.length - 1].push(move);
  }
  return rows.flatMap((row) => row.sort((a, b) => a.from.x - b.from.x));
}

function startingMoves(resolved: ResolvedSheet, alignment: number): Move[] {
  const { sheet, sprites } = resolved;
  const troubled = new Set([
    ...offGridSprites(resolved),
    ...tightSprites(resolved),
    ...sprites.filter(hasGrown),
  ]);
  const margins = [marginOf({ ...sheet.packing, alignment: 1 }), marginOf(sheet.packing)];
  const down = (at: number): number =>
    Math.max(Math.floor(at / alignment) * alignment, at >= margins[0] ? margins[1] : 0);
  const ids = sprites.map(({ sprite }) => sprite.id);
  return (sheet.autoArrange ? movingPieces(resolved, ids) : piecesOf(sprites)).map((piece): Move => {
    const { storedPlacement, image } = sprites[piece.members[0]];
    const isTile =
      !(image && lostMargin(image)) && piece.width % alignment === 0 && piece.height % alignment === 0;
    const isDisturbed = piece.members.some((index) => troubled.has(sprites[index]));
    const corner: Point = isDisturbed ? { x: down(piece.x), y: down(piece.y) } : piece;
    const to = { x: corner.x, y: corner.y, width: piece.width, height: piece.height };
    return { piece, from: storedPlacement ? footprint(storedPlacement) : piece, to, isDisturbed, isTile };
  });
}

/**
 * Puts pinned and hand-placed sprites on the sheet's grid. Each goes to the grid point above and left of it, and
 * neighbours make way to the right and below. One that is pushed off its page gets a new place, as a new sprite does.
 */
export function alignToGrid(resolved: ResolvedSheet): Sheet {
  const { sheet, sprites } = resolved;
  const { alignment } = sheet.packing;
  if (alignment === undefined) return sheet;
  const inside = rectOf(largestPage(pageRulesOf(sheet)));
  const moved: Move[] = [];
  const pushedOff: Piece[] = [];
  for (const moves of groupBy(startingMoves(resolved, alignment), ({ piece }) => piece.page).values()) {
    const page = new AlignedPage(gapOf(sheet.packing));
    for (const start of inPushingOrder(moves)) {
      const move = cleared(start, page, alignment);
      if (move.isDisturbed && !contains(inside, move.to)) pushedOff.push(move.piece);
      else {
        page.add(move);
        moved.push(move);
      }
    }
  }
  const placed = placePieces(
    resolved,
    moved.map(({ piece, to: { x, y } }) => [piece, { x, y }]),
  );
  const homeless = pushedOff.flatMap(({ members }) => members.map((index) => sprites[index].sprite.id));
  return unplace(
    patchSprites(placed, homeless, () => ({ pinned: undefined })),
    homeless,
  );
}
