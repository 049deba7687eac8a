import { type Point, type Rect } from '../geometry';
import { groupBy } from '../data/group-by';
import { sharedRectKey } from '../layout/merged-sprites';
import { shownPlacements } from '../layout/shown-placements';
import { footprint } from '../model/placements';
import type { Sheet } from '../model/sheet';
import type { SourceTable } from '../sources/source-table';
import { placeSprites } from './place-sprites';

/** A rectangle that moves as one, with the sprites that share it. */
export interface Block extends Rect {
  readonly page: number;
  readonly rotated: boolean;
  readonly members: readonly number[];
}

export function blocksOf(sheet: Sheet, table: SourceTable, indices: Iterable<number>): Block[] {
  const shown = shownPlacements(sheet, table);
  return [...groupBy(indices, (index) => sharedRectKey(shown[index]) ?? index).values()].flatMap(
    (members) => {
      const placement = shown[members[0]];
      return placement
        ? { ...footprint(placement), page: placement.page, rotated: placement.rotated, members }
        : [];
    },
  );
}

export function placeBlocks(
  sheet: Sheet,
  moves: Iterable<readonly [Block, Partial<Point & { page: number }>]>,
): Sheet {
  const targets = new Map(
    [...moves].flatMap(([block, to]) => block.members.map((index) => [index, to] as const)),
  );
  const ids = [...targets.keys()].map((index) => sheet.sprites[index].id);
  return placeSprites(sheet, ids, (_, index) => targets.get(index) ?? {});
}
