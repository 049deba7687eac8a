import { inflate, rectOf, shifted, type Point, type Rect, type Size } from '../geometry';
import { upToGrid } from '../packing/page-rules';

export interface SnapTargets {
  /** The sprites that attract. */
  readonly sprites: readonly Rect[];
  /** What is kept between two sprites: the padding and both extrusions. */
  readonly gap: number;
  /** When its edges attract. Sprites stop `margin` short of them. */
  readonly page?: Size & { readonly margin: number };
  /** The side of a cell, when there is a grid. */
  readonly grid?: number;
  /** The grid of Same layout, on which a sprite takes up whole cells. */
  readonly alignment?: number;
  /** How far an edge attracts, in sheet pixels. */
  readonly reach: number;
}

/** A line to draw along the edge that snapped. */
export interface Guide {
  readonly from: Point;
  readonly to: Point;
}

export interface Snap {
  /** To be added to the position. */
  readonly by: Point;
  readonly guides: readonly Guide[];
}

type Axis = 'x' | 'y';

interface Candidate {
  readonly by: number;
  /** Where the moved rectangle's edge ends up. */
  readonly edge: number;
  readonly target: Rect;
  /** Lying beside a sprite or the page's edge goes before merely lining up with something. */
  readonly beside: boolean;
}

// Thousands of sprites may be near, and `rect[axis]` is several times slower than a choice between two fields.
function startOf(rect: Rect, axis: Axis): number {
  return axis === 'x' ? rect.x : rect.y;
}

function endOf(rect: Rect, axis: Axis, alignment?: number): number {
  return axis === 'x' ? rect.x + upToGrid(rect.width, alignment) : rect.y + upToGrid(rect.height, alignment);
}

function bestAlong(moving: Rect, targets: SnapTargets, axis: Axis, across: Axis): Candidate | undefined {
  const { gap, reach, page, alignment } = targets;
  const [start, end] = [startOf(moving, axis), endOf(moving, axis, alignment)];
  let best: Candidate | undefined;
  const offer = (from: number, edge: number, target: Rect, beside: boolean): void => {
    const distance = Math.abs(edge - from);
    if (distance > reach) return;
    if (!best || (beside === best.beside ? distance < Math.abs(best.by) : beside))
      best = { by: edge - from, edge, target, beside };
  };
  for (const target of targets.sprites) {
    const apart = Math.max(
      startOf(target, across) - endOf(moving, across),
      startOf(moving, across) - endOf(target, across),
    );
    if (apart <= gap + reach) {
      offer(start, endOf(target, axis, alignment) + gap, target, apart < 0);
      offer(end, startOf(target, axis) - gap, target, apart < 0);
    }
    offer(start, startOf(target, axis), target, false);
    offer(end, endOf(target, axis, alignment), target, false);
  }
  if (page) {
    const inside = inflate(rectOf(page), -page.margin);
    offer(start, startOf(inside, axis), inside, true);
    offer(end, endOf(inside, axis), inside, true);
  }
  return best;
}

function guideFor({ edge, target }: Candidate, moved: Rect, across: Axis): Guide {
  const from = Math.min(startOf(moved, across), startOf(target, across));
  const to = Math.max(endOf(moved, across), endOf(target, across));
  return across === 'y'
    ? { from: { x: edge, y: from }, to: { x: edge, y: to } }
    : { from: { x: from, y: edge }, to: { x: to, y: edge } };
}

/** An edge within reach wins; failing that, the top-left corner goes to the grid. A `locked` axis stays. */
export function snap(moving: Rect, targets: SnapTargets, locked?: Axis): Snap {
  const alongX = locked === 'x' ? undefined : bestAlong(moving, targets, 'x', 'y');
  const alongY = locked === 'y' ? undefined : bestAlong(moving, targets, 'y', 'x');
  const { grid } = targets;
  const toGrid = (axis: Axis): number =>
    grid && axis !== locked ? Math.round(moving[axis] / grid) * grid - moving[axis] : 0;
  const by = { x: alongX?.by ?? toGrid('x'), y: alongY?.by ?? toGrid('y') };
  const moved = shifted(moving, by);
  const guides = [alongX && guideFor(alongX, moved, 'y'), alongY && guideFor(alongY, moved, 'x')];
  return { by, guides: guides.filter((guide) => guide !== undefined) };
}
