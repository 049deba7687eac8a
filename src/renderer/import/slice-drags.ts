import { contains, overlaps, type Point, type Rect } from '../../core/geometry';
import { edgesNear, pixelsBetween, type Edges } from '../../core/slicing/adjust';
import type { SliceList, Slices } from './slice-list';

/** A press of the pointer, in the image's coordinates. */
export interface Press {
  readonly at: Point;
  /** How near to an edge counts as on it. */
  readonly reach: number;
  readonly extendsSelection: boolean;
  /** Draws a new rectangle even on top of another. */
  readonly draws: boolean;
}

export interface Drag {
  /** What there is with the pointer at `to`. Every state is computed from the start of the drag. */
  readonly stateAt: (to: Point) => Slices;
  /** What there was before. */
  readonly start: Slices;
  readonly isMarquee?: boolean;
  /** What a click without a drag selects. */
  readonly clicked: Iterable<Rect>;
}

/** The smallest, so that one inside another can be reached. */
function rectAt(rects: readonly Rect[], { x, y }: Point): Rect | undefined {
  const under = rects.filter((rect) => contains(rect, { x, y, width: 0, height: 0 }));
  return under.sort((a, b) => a.width * a.height - b.width * b.height)[0];
}

function grabbedEdges(list: SliceList, { at, reach }: Press): Edges | undefined {
  return list.sole && edgesNear(list.sole, at, reach);
}

export function cursorFor(list: SliceList, press: Press): string {
  if (press.extendsSelection) return 'default';
  if (press.draws) return 'crosshair';
  const edges = grabbedEdges(list, press);
  if (!edges) return rectAt(list.now.rects, press.at) ? 'move' : 'crosshair';
  return `${['n', '', 's'][edges.y + 1]}${['w', '', 'e'][edges.x + 1]}-resize`;
}

export function startDrag(list: SliceList, press: Press): Drag {
  const { now: start, image } = list;
  const { rects, selected } = start;
  const { at } = press;
  const hit = rectAt(rects, at);
  const travel = (to: Point): Point => ({ x: Math.round(to.x - at.x), y: Math.round(to.y - at.y) });

  if (press.extendsSelection) {
    const toggled = new Set(selected);
    if (hit && !toggled.delete(hit)) toggled.add(hit);
    const stateAt = (to: Point): Slices => {
      const band = pixelsBetween(image, at, to);
      return { ...start, selected: new Set([...selected, ...rects.filter((rect) => overlaps(rect, band))]) };
    };
    return { start, stateAt, isMarquee: true, clicked: toggled };
  }
  const clicked = hit ? [hit] : [];
  const edges = grabbedEdges(list, press);
  if (press.draws || !(hit ?? edges)) {
    return { start, clicked, stateAt: (to) => list.withAdded(start, pixelsBetween(image, at, to)) };
  }
  if (edges) return { start, clicked, stateAt: (to) => list.resized(start, edges, travel(to)) };
  const grabbed = hit && selected.has(hit) ? start : { ...start, selected: new Set(clicked) };
  return { start: grabbed, clicked, stateAt: (to) => list.moved(grabbed, travel(to)) };
}
