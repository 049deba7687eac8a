import { clamp, rectAt, turned, type Rect } from '../geometry';

/** X and Y are the top-left of the packed pixels; width and height are their upright size when placed. */
export interface Placement extends Rect {
  readonly page: number;
  readonly rotated: boolean;
  /** Arranging gave this rectangle to several duplicates. */
  readonly merged: boolean;
}

/** A typed array, as every history step may hold its own copy. Treat it as immutable. */
export type Placements = Int16Array;

const STRIDE = 6;
const PLACED = 1;
const ROTATED = 2;
const MERGED = 4;

export const COORDINATE_RANGE = { min: -32_768, max: 32_767 } as const;

export const NO_PLACEMENTS: Placements = new Int16Array(0);

export function placementCount(placements: Placements): number {
  return placements.length / STRIDE;
}

/** Undefined for a sprite that waits for a place or is too large for any. */
export function placementAt(placements: Placements, index: number): Placement | undefined {
  const at = index * STRIDE;
  const flags = placements[at];
  if (!(flags & PLACED)) return undefined;
  return {
    page: placements[at + 1] & 0xffff,
    x: placements[at + 2],
    y: placements[at + 3],
    width: placements[at + 4],
    height: placements[at + 5],
    rotated: (flags & ROTATED) !== 0,
    merged: (flags & MERGED) !== 0,
  };
}

function write(placements: Placements, index: number, placement: Placement | undefined): void {
  const at = index * STRIDE;
  if (!placement) {
    placements.fill(0, at, at + STRIDE);
    return;
  }
  placements[at] = PLACED | (placement.rotated ? ROTATED : 0) | (placement.merged ? MERGED : 0);
  placements[at + 1] = placement.page;
  placements[at + 2] = clamp(placement.x, COORDINATE_RANGE.min, COORDINATE_RANGE.max);
  placements[at + 3] = clamp(placement.y, COORDINATE_RANGE.min, COORDINATE_RANGE.max);
  placements[at + 4] = placement.width;
  placements[at + 5] = placement.height;
}

export function placementsFrom(list: readonly (Placement | undefined)[]): Placements {
  const placements = new Int16Array(list.length * STRIDE);
  list.forEach((placement, index) => write(placements, index, placement));
  return placements;
}

export function listPlacements(placements: Placements): (Placement | undefined)[] {
  return Array.from({ length: placementCount(placements) }, (_, index) => placementAt(placements, index));
}

/** A copy with the given entries replaced, or the same array when none of them differs. */
export function withPlacements(
  placements: Placements,
  changes: Iterable<readonly [index: number, placement: Placement | undefined]>,
): Placements {
  const copy = placements.slice();
  for (const [index, placement] of changes) write(copy, index, placement);
  return samePlacements(copy, placements) ? placements : copy;
}

function samePlacements(a: Placements, b: Placements): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

/** Makes room for `added` more sprites, none of them placed. */
export function growPlacements(placements: Placements, added: number): Placements {
  const grown = new Int16Array(placements.length + added * STRIDE);
  grown.set(placements);
  return grown;
}

/** The pixels that it covers on its page. */
export function footprint(placement: Placement): Rect {
  return rectAt(placement, turned(placement, placement.rotated));
}

/** Equal for the sprites that share one rectangle; undefined for a sprite that has its own. */
export function mergeGroupOf(placement: Placement | undefined): string | undefined {
  if (!placement?.merged) return undefined;
  return `${placement.page},${placement.x},${placement.y},${placement.width},${placement.height}`;
}
