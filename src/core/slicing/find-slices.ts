import type { Rect } from '../geometry';
import type { Pace } from '../pace';
import type { Pixels } from '../pixels/pixels';
import type { Keying } from './color-key';
import { gridOfCounts, sliceGrid, type Grid, type GridCounts, type GridGaps } from './grid';
import { detectIslands, type IslandOptions } from './islands';

export type SliceMethod =
  | ({ readonly by: 'size' } & Grid)
  | ({ readonly by: 'count' } & GridCounts & GridGaps)
  | ({ readonly by: 'detection' } & IslandOptions);

/** The rectangles that a method finds, in reading order. Rejects with an InputError when there are too many. */
export function findSlices(image: Pixels, method: SliceMethod, keying: Keying, pace: Pace): Promise<Rect[]> {
  if (method.by === 'detection') return detectIslands(image, method, keying, pace);
  if (method.by === 'size') return sliceGrid(image, method, keying, pace);
  return sliceGrid(image, gridOfCounts(image, method, method), keying, pace, method);
}
