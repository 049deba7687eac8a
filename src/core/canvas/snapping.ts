import { inflate, rectOf, shifted, type Point, type Rect, type Size } from '../geometry';

export interface SnapTargets {
  /** The sprites that attract. */
  readonly sprites: readonly Rect[];
  /** What is kept between two sprites: the padding and both extrusions. */
  readonly gap: number;
  /** When its edges attract. Sprites stop `margin` short of them. */
  readonly page?: Size & { readonly margin: number };
  /** The side of a cell, when there is a grid. */
  readonly grid?: number;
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

interface Axis {
  readonly start: 'x' | 'y';
  readonly length: 'width' | 'height';
}

const X: Axis = { start: 'x', length: 'width' };
const Y: Axis = { start: 'y', length: 'height' };

interface Candidate {
  readonly by: number;
  /** Where the moved rectangle's edge ends up. */
  readonly edge: number;
  readonly target: Rect;
  /** Lying beside a sprite or the page's edge goes before merely lining up with something. */
  readonly beside: boolean;
}

function endOf(rect: Rect, axis: Axis): number {
  return rect[axis.start] + rect[axis.length];
}

function candidatesAlong(moving: Rect, targets: SnapTargets, axis: Axis, across: Axis): Candidate[] {
  const { gap, reach, page } = targets;
  const [start, end] = [moving[axis.start], endOf(moving, axis)];
  const found: Candidate[] = [];
  const offer = (from: number, edge: number, target: Rect, beside: boolean): void => {
    if (Math.abs(edge - from) <= reach) found.push({ by: edge - from, edge, target, beside });
  };
  for (const target of targets.sprites) {
    const apart = Math.max(
      target[across.start] - endOf(moving, across),
      moving[across.start] - endOf(target, across),
    );
    if (apart <= gap + reach) {
      offer(start, endOf(target, axis) + gap, target, apart < 0);
      offer(end, target[axis.start] - gap, target, apart < 0);
    }
    offer(start, target[axis.start], target, false);
    offer(end, endOf(target, axis), target, false);
  }
  if (page) {
    const inside = inflate(rectOf(page), -page.margin);
    offer(start, inside[axis.start], inside, true);
    offer(end, endOf(inside, axis), inside, true);
  }
  return found.sort((a, b) => Number(b.beside) - Number(a.beside) || Math.abs(a.by) - Math.abs(b.by));
}

function guideFor({ edge, target }: Candidate, moved: Rect, across: Axis): Guide {
  const from = Math.min(moved[across.start], target[across.start]);
  const to = Math.max(endOf(moved, across), endOf(target, across));
  return across === Y
    ? { from: { x: edge, y: from }, to: { x: edge, y: to } }
    : { from: { x: from, y: edge }, to: { x: to, y: edge } };
}

/** An edge within reach wins; failing that, the top-left corner goes to the grid. A `locked` axis stays. */
export function snap(moving: Rect, targets: SnapTargets, locked?: 'x' | 'y'): Snap {
  const [alongX] = locked === 'x' ? [] : candidatesAlong(moving, targets, X, Y);
  const [alongY] = locked === 'y' ? [] : candidatesAlong(moving, targets, Y, X);
  const { grid } = targets;
  const toGrid = (axis: 'x' | 'y'): number =>
    grid && axis !== locked ? Math.round(moving[axis] / grid) * grid - moving[axis] : 0;
  const by = { x: alongX?.by ?? toGrid('x'), y: alongY?.by ?? toGrid('y') };
  const moved = shifted(moving, by);
  const guides = [alongX && guideFor(alongX, moved, Y), alongY && guideFor(alongY, moved, X)];
  return { by, guides: guides.filter((guide) => guide !== undefined) };
}
