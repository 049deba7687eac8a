import type { Rect } from '../geometry';
import { LIMITS } from '../limits';
import { inBands, type Pace } from '../pace';
import type { Pixels } from '../pixels/pixels';
import { inkTest, type Keying } from './color-key';
import { inReadingOrder, mergeNearby, tooManySlices } from './rectangles';

export interface IslandOptions {
  /** Islands whose boxes have a gap of at most this many pixels are one sprite. Overlapping boxes always are. */
  readonly mergeDistance: number;
  /** Sprites that are smaller than this both ways are dropped as specks. */
  readonly minSize: number;
}

export const DEFAULT_ISLAND_OPTIONS: IslandOptions = { mergeDistance: 0, minSize: 2 };

/** More than this is noise, and merging it would take minutes. */
const MOST_ISLANDS = 10 * LIMITS.sprites;

interface Island {
  left: number;
  top: number;
  right: number;
  bottom: number;
  joinedTo: Island | undefined;
}

/** Ink from `start` up to `end` in one row. */
interface Run {
  readonly start: number;
  readonly end: number;
  readonly island: Island;
}

function rootOf(island: Island): Island {
  let root = island;
  while (root.joinedTo) {
    // Halving the path keeps later searches short.
    root.joinedTo = root.joinedTo.joinedTo ?? root.joinedTo;
    root = root.joinedTo;
  }
  return root;
}

/** The boxes of the groups of ink pixels that touch, corners included. Only two rows are held at a time. */
async function islandBoxes(image: Pixels, keying: Keying, pace: Pace): Promise<Rect[]> {
  const { width } = image;
  const isInk = inkTest(image, keying);
  const islands = new Set<Island>();
  let above: Run[] = [];
  const addRow = (y: number): void => {
    const runs: Run[] = [];
    for (let x = 0, first = 0; x < width; x++) {
      if (!isInk(y * width + x)) continue;
      const start = x;
      while (x < width && isInk(y * width + x)) x++;
      const island: Island = { left: start, top: y, right: x, bottom: y + 1, joinedTo: undefined };
      while (first < above.length && above[first].end < start) first++;
      for (let at = first; at < above.length && above[at].start <= x; at++) {
        const other = rootOf(above[at].island);
        if (other === island) continue;
        island.left = Math.min(island.left, other.left);
        island.top = Math.min(island.top, other.top);
        island.right = Math.max(island.right, other.right);
        other.joinedTo = island;
        islands.delete(other);
      }
      islands.add(island);
      runs.push({ start, end: x, island });
    }
    if (islands.size > MOST_ISLANDS)
      throw tooManySlices('Set the color key to the background, raise its tolerance, or use a grid.');
    above = runs;
  };
  await inBands(image, pace, (top, bottom) => {
    for (let y = top; y < bottom; y++) addRow(y);
  });
  return Array.from(islands, ({ left, top, right, bottom }) => ({
    x: left,
    y: top,
    width: right - left,
    height: bottom - top,
  }));
}

/** A rectangle around each sprite of a sheet that has no grid, in reading order. */
export async function detectIslands(
  image: Pixels,
  options: IslandOptions,
  keying: Keying,
  pace: Pace,
): Promise<Rect[]> {
  const merged = await mergeNearby(await islandBoxes(image, keying, pace), options.mergeDistance, pace);
  const rects = merged.filter(({ width, height }) => Math.max(width, height) >= options.minSize);
  if (rects.length > LIMITS.sprites) throw tooManySlices('Raise the merge distance or the minimum size.');
  return inReadingOrder(rects);
}
