import type { Sprite } from '../../core/model/sheet';
import { spriteIndex } from '../../core/model/sprite-index';
import type { ImageFacts } from '../../core/sources/source-table';
import { spriteImages } from '../../core/sources/sprite-images';
import type { TreeRow } from '../../core/tree/tree-rows';
import { store } from '../state/store';

export const ROW_HEIGHT = 24;
/** Rows come into being this many at a time, so that most frames of a scroll change nothing. */
export const BLOCK_ROWS = 8;
/** Of the twisty or the thumbnail that leads a row. */
export const LEAD_WIDTH = 20;

const LEVEL_STEP = 12;
/** Deep classes stop indenting before their names run out of room. */
const MOST_STEPS = 8;

/** Where the row's lead starts. A sprite stands one step further in than a class beside it. */
export function indentOf({ kind, level }: TreeRow): number {
  return 4 + (Math.min(level - 1, MOST_STEPS) + Number(kind === 'sprite')) * LEVEL_STEP;
}

export function imageOf(sprite: Sprite): ImageFacts | undefined {
  return spriteImages(store.sheet, store.table)[spriteIndex(store).get(sprite.id) ?? -1];
}
