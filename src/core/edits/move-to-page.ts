import { contains, inflate, rectOf, type Point } from '../geometry';
import { forEachOverlap } from '../layout/overlaps';
import { pageRulesOf } from '../layout/pages';
import type { Sheet } from '../model/sheet';
import { counted, inputError } from '../notice';
import { pack } from '../packing/pack';
import type { PackItem } from '../packing/pack-job';
import { gapOf, largestPage, marginOf } from '../packing/page-rules';
import type { SourceTable } from '../sources/source-table';
import { blocksOf, placeBlocks, type Block } from './blocks';
import { movingIndices } from './place-sprites';

/** Whether the arrivals can keep their positions: inside the page, and a gap away from all that is on it. */
function areClear(sheet: Sheet, arriving: readonly Block[], staying: readonly Block[]): boolean {
  const inside = inflate(rectOf(largestPage(pageRulesOf(sheet))), -marginOf(sheet.packing));
  const gap = gapOf(sheet.packing);
  const padded = [...arriving, ...staying].map(({ x, y, width, height }) => {
    return { x, y, width: width + gap, height: height + gap, page: 0, rotated: false, merged: false };
  });
  let clear = arriving.every((block) => contains(inside, block));
  forEachOverlap(padded, (first, second) => {
    const [a, b] = [arriving.at(first), arriving.at(second)];
    if ((a || b) && a?.page !== b?.page) clear = false;
  });
  return clear;
}

function freeSpots(
  sheet: Sheet,
  arriving: readonly Block[],
  staying: readonly Block[],
): (Point | undefined)[] {
  const itemOf = ({ width, height }: Block): PackItem => {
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
export function moveToPage(sheet: Sheet, table: SourceTable, ids: Iterable<string>, page: number): Sheet {
  const arriving = blocksOf(sheet, table, movingIndices(sheet, ids)).filter((block) => block.page !== page);
  const staying = blocksOf(sheet, table, sheet.sprites.keys()).filter(
    (block) => block.page === page && (!sheet.autoArrange || sheet.sprites[block.members[0]].pinned),
  );
  const spots = areClear(sheet, arriving, staying)
    ? arriving.map(() => ({}))
    : freeSpots(sheet, arriving, staying);
  const homeless = spots.filter((spot) => !spot).length;
  if (homeless > 0) {
    throw inputError(
      'no-room',
      `Page ${page + 1} has no room for ${counted(homeless, 'sprite')}, so nothing was moved.`,
    );
  }
  return placeBlocks(
    sheet,
    arriving.map((block, index) => [block, { ...spots[index], page }]),
  );
}
