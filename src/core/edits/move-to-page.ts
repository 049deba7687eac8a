import { contains, inflate, rectOf, type Point } from '../geometry';
import type { Sheet } from '../model/sheet';
import { counted, inputError } from '../notice';
import { pack } from '../packing/pack';
import type { PackItem } from '../packing/pack-job';
import { gapOf, largestPage, marginOf } from '../packing/page-rules';
import { CollisionIndex } from '../pages/collision-index';
import { crowdedAmong } from '../pages/collisions';
import { pageRulesOf } from '../pages/page-sizes';
import { piecesOnPage, type Piece } from '../resolve/pieces';
import type { ResolvedSheet } from '../resolve/resolved-sheet';
import { movingPieces, placePieces } from './place-sprites';

/** Whether the arrivals can keep their positions: inside the page, and a gap away from all that is on it. */
function areClear(
  { sheet, sprites }: ResolvedSheet,
  arriving: readonly Piece[],
  staying: readonly Piece[],
): boolean {
  const inside = inflate(rectOf(largestPage(pageRulesOf(sheet))), -marginOf(sheet.packing));
  const together = [...arriving, ...staying].map(({ page, members }) => {
    const { placement } = sprites[members[0]];
    return { from: page, placement: placement && { ...placement, page: 0, merged: false } };
  });
  if (!arriving.every((piece) => contains(inside, piece))) return false;
  const gap = gapOf(sheet.packing);
  const crowded = crowdedAmong(together, gap);
  const index = new CollisionIndex(crowded, ({ from }) => [from]);
  // Two that come from one page are as close as they were.
  return !crowded.some((it) => index.find(it, { gap, mayWant: ([from]) => from < it.from }));
}

function freeSpots(
  sheet: Sheet,
  arriving: readonly Piece[],
  staying: readonly Piece[],
): (Point | undefined)[] {
  const itemOf = ({ width, height }: Piece): PackItem => {
    return { width, height, canRotate: false, row: 0, group: -1, subgroup: -1 };
  };
  const fixed = staying.map((it) => ({
    ...itemOf(it),
    fixed: { page: 0, x: it.x, y: it.y, rotated: false },
  }));
  const items = [...arriving.map(itemOf), ...fixed];
  const { placements } = pack({
    mode: 'fill',
    items,
    rules: pageRulesOf(sheet),
    layout: 'compact',
    columns: 0,
    effort: 'fast',
  });
  return placements
    .slice(0, arriving.length)
    .map((spot) => (spot?.page === 0 ? { x: spot.x, y: spot.y } : undefined));
}

/**
 * Moves the movable sprites to `page`, which may be the one after the last. They keep their positions when
 * those are free there, and otherwise go into its gaps. Under auto-arrange, all but the pins make way.
 */
export function moveToPage(resolved: ResolvedSheet, ids: Iterable<string>, page: number): Sheet {
  const { sheet, sprites } = resolved;
  const arriving = movingPieces(resolved, ids).filter((piece) => piece.page !== page);
  const staying = piecesOnPage(sprites, page).filter(
    (piece) => !sheet.autoArrange || sprites[piece.members[0]].sprite.pinned,
  );
  const spots = areClear(resolved, arriving, staying)
    ? arriving.map(() => ({}))
    : freeSpots(sheet, arriving, staying);
  const homeless = spots.filter((spot) => !spot).length;
  if (homeless > 0) {
    throw inputError(
      'no-room',
      `Page ${page + 1} has no room for ${counted(homeless, 'sprite')}, so nothing was moved.`,
    );
  }
  return placePieces(
    resolved,
    arriving.map((piece, index) => [piece, { ...spots[index], page }]),
  );
}
