import type { Rect } from '../geometry';
import type { Pixels, Rgba } from '../pixels/pixels';
import { gridOfCounts, sliceGrid, type Grid, type GridCounts, type GridGaps } from './grid';
import { detectIslands, type IslandOptions } from './islands';

export type SliceMethod =
  | ({ readonly by: 'size' } & Grid)
  | ({ readonly by: 'count' } & GridCounts & GridGaps)
  | ({ readonly by: 'detection' } & IslandOptions);

/** The rectangles that a method finds, in reading order. Throws an InputError when there are too many. */
export function findSlices(image: Pixels, method: SliceMethod, colorKey?: Rgba): Rect[] {
  if (method.by === 'detection') return detectIslands(image, method, colorKey);
  if (method.by === 'size') return sliceGrid(image, method, colorKey);
  return sliceGrid(image, gridOfCounts(image, method, method), colorKey, method);
}
