// Under Same layout, a move by hand has to end on the sheet's grid.
import type { Point } from '../geometry';

type Axis = keyof Point;

/** How far all the corners are past a grid line. When they differ, no one move mends them, so those on it stay on it. */
function phaseOf(corners: readonly Point[], axis: Axis, alignment: number): number {
  const phases = new Set(corners.map((it) => ((it[axis] % alignment) + alignment) % alignment));
  return phases.size === 1 ? [...phases][0] : 0;
}

/**
 * The move nearest to `by` that ends on the grid. A `nudge` always gets somewhere, so it goes on to the next line.
 * An axis along which nothing moves stays as it is.
 */
export function moveOnGrid(
  corners: readonly Point[],
  by: Point,
  alignment: number | undefined,
  kind: 'drag' | 'nudge',
): Point {
  if (alignment === undefined) return by;
  const along = (axis: Axis): number => {
    if (by[axis] === 0) return 0;
    const phase = phaseOf(corners, axis, alignment);
    const onward = by[axis] > 0 ? Math.ceil : Math.floor;
    return (kind === 'drag' ? Math.round : onward)((phase + by[axis]) / alignment) * alignment - phase || 0;
  };
  return { x: along('x'), y: along('y') };
}
