import { boundsOf, clamp, type Point, type Rect, type Size } from '../geometry';

/** For each axis: -1 for the left or top edge, 1 for the right or bottom one, 0 for neither. */
export type Edges = Point;

export function movedWithin(image: Size, rects: readonly Rect[], by: Point): Rect[] {
  const bounds = boundsOf(rects);
  if (!bounds) return [];
  const x = clamp(by.x, -bounds.x, image.width - bounds.x - bounds.width);
  const y = clamp(by.y, -bounds.y, image.height - bounds.y - bounds.height);
  return rects.map((rect) => ({ ...rect, x: rect.x + x, y: rect.y + y }));
}

function draggedSpan(start: number, length: number, edge: number, by: number, room: number): number[] {
  const from = edge < 0 ? clamp(start + by, 0, start + length - 1) : start;
  const to = edge > 0 ? clamp(start + length + by, start + 1, room) : start + length;
  return [from, to - from];
}

export function draggedEdges(image: Size, rect: Rect, edges: Edges, by: Point): Rect {
  const [x, width] = draggedSpan(rect.x, rect.width, edges.x, by.x, image.width);
  const [y, height] = draggedSpan(rect.y, rect.height, edges.y, by.y, image.height);
  return { x, y, width, height };
}

function edgeNear(offset: number, length: number, reach: number): number | undefined {
  if (offset < -reach || offset > length + reach) return undefined;
  const inside = Math.min(reach, length / 4);
  return offset <= inside ? -1 : Number(offset >= length - inside);
}

export function edgesNear(rect: Rect, point: Point, reach: number): Edges | undefined {
  const x = edgeNear(point.x - rect.x, rect.width, reach);
  const y = edgeNear(point.y - rect.y, rect.height, reach);
  return x === undefined || y === undefined || (x === 0 && y === 0) ? undefined : { x, y };
}

/** The pixels of the image from the one under `a` to the one under `b`. */
export function pixelsBetween(image: Size, a: Point, b: Point): Rect {
  const [x1, x2] = [a.x, b.x].map((x) => clamp(Math.floor(x), 0, image.width - 1));
  const [y1, y2] = [a.y, b.y].map((y) => clamp(Math.floor(y), 0, image.height - 1));
  return {
    x: Math.min(x1, x2),
    y: Math.min(y1, y2),
    width: Math.abs(x2 - x1) + 1,
    height: Math.abs(y2 - y1) + 1,
  };
}
