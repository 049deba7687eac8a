import { boundsOf, inflate, rectOf } from '../geometry';
import { groupBy } from '../data/group-by';
import { pageSizes } from '../layout/pages';
import type { Sheet } from '../model/sheet';
import { marginOf } from '../packing/page-rules';
import type { SourceTable } from '../sources/source-table';
import { blocksOf, placeBlocks, type Block } from './blocks';
import { movingIndices } from './place-sprites';

export type Axis = 'x' | 'y';

const LENGTH = { x: 'width', y: 'height' } as const;

function movingBlocksByPage(sheet: Sheet, table: SourceTable, ids: Iterable<string>): Block[][] {
  return [...groupBy(blocksOf(sheet, table, movingIndices(sheet, ids)), (block) => block.page).values()];
}

/**
 * Lines up the movable sprites of each page with one another, or one that is alone with its page.
 * `at` is 0 for the left or top edges, 0.5 for the centres and 1 for the right or bottom edges.
 */
export function alignSprites(
  sheet: Sheet,
  table: SourceTable,
  ids: Iterable<string>,
  axis: Axis,
  at: number,
): Sheet {
  const margin = marginOf(sheet.packing);
  const moves = movingBlocksByPage(sheet, table, ids).flatMap((blocks) => {
    const page = inflate(rectOf(pageSizes(sheet)[blocks[0].page]), -margin);
    const frame = (blocks.length > 1 && boundsOf(blocks)) || page;
    return blocks.map((block) => {
      const slack = frame[LENGTH[axis]] - block[LENGTH[axis]];
      return [block, { [axis]: frame[axis] + Math.floor(slack * at) }] as const;
    });
  });
  return placeBlocks(sheet, moves);
}

/** Makes the gaps between each page's movable sprites equal, to the pixel. The first and the last stay. */
export function distributeSprites(
  sheet: Sheet,
  table: SourceTable,
  ids: Iterable<string>,
  axis: Axis,
): Sheet {
  const length = LENGTH[axis];
  const moves = movingBlocksByPage(sheet, table, ids).flatMap((blocks) => {
    if (blocks.length < 3) return [];
    blocks.sort((a, b) => a[axis] + a[length] / 2 - (b[axis] + b[length] / 2));
    const [first, last] = [blocks[0], blocks[blocks.length - 1]];
    const slack = last[axis] + last[length] - first[axis] - blocks.reduce((sum, it) => sum + it[length], 0);
    let reached = first[axis];
    return blocks.map((block, rank) => {
      const start = reached + Math.round((slack * rank) / (blocks.length - 1));
      reached += block[length];
      return [block, { [axis]: start }] as const;
    });
  });
  return placeBlocks(sheet, moves);
}
