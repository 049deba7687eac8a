import { boundsOf, centreOf, clamp, type Point, type Rect, type Size } from '../geometry';

/**
 * Where the page lies on the screen. Screen lengths are device pixels, so at 100% and its multiples
 * every sheet pixel is an exact square whatever the display scale. X and Y, whole numbers, are the page's corner.
 */
export interface Viewport extends Point {
  readonly zoom: number;
}

const ZOOM_STEPS = [
  ...[32, 24, 16, 12, 8, 6, 4, 3, 2, 1.5].map((divisor) => 1 / divisor),
  ...[1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64],
];

export const ZOOM_RANGE = { min: ZOOM_STEPS[0], max: ZOOM_STEPS[ZOOM_STEPS.length - 1] } as const;

export function toSheet(viewport: Viewport, point: Point): Point {
  return { x: (point.x - viewport.x) / viewport.zoom, y: (point.y - viewport.y) / viewport.zoom };
}

export function toScreen(viewport: Viewport, point: Point): Point {
  const { x, y, zoom } = viewport;
  return { x: x + Math.round(point.x * zoom), y: y + Math.round(point.y * zoom) };
}

/** Each edge is rounded by itself, so that rectangles that touch on the sheet touch on the screen. */
export function rectToScreen({ x, y, zoom }: Viewport, rect: Rect): Rect {
  const left = Math.round(rect.x * zoom);
  const top = Math.round(rect.y * zoom);
  return {
    x: x + left,
    y: y + top,
    width: Math.round((rect.x + rect.width) * zoom) - left,
    height: Math.round((rect.y + rect.height) * zoom) - top,
  };
}

/** The part of the sheet that a screen of this size shows. */
export function visibleArea(viewport: Viewport, screen: Size): Rect {
  const { zoom } = viewport;
  return { ...toSheet(viewport, { x: 0, y: 0 }), width: screen.width / zoom, height: screen.height / zoom };
}

export function panned(viewport: Viewport, by: Point): Viewport {
  return { ...viewport, x: Math.round(viewport.x + by.x), y: Math.round(viewport.y + by.y) };
}

/** Puts the sheet's point `held` at the screen's point `at`. */
export function zoomedAbout(wanted: number, held: Point, at: Point): Viewport {
  const zoom = clamp(wanted, ZOOM_RANGE.min, ZOOM_RANGE.max);
  return { zoom, x: Math.round(at.x - held.x * zoom), y: Math.round(at.y - held.y * zoom) };
}

/** The next step in (1) or out (-1). One that is hardly a change is passed over. */
export function steppedZoom(zoom: number, direction: 1 | -1): number {
  return direction > 0
    ? (ZOOM_STEPS.find((step) => step > zoom * 1.05) ?? ZOOM_RANGE.max)
    : (ZOOM_STEPS.findLast((step) => step < zoom / 1.05) ?? ZOOM_RANGE.min);
}

/** Centres `area` at the largest zoom that shows it all: a whole number when it enlarges, to stay crisp. */
export function fitted(area: Rect, screen: Size, margin: number, mostZoom: number): Viewport {
  const exact = Math.min(
    (screen.width - 2 * margin) / area.width,
    (screen.height - 2 * margin) / area.height,
  );
  return zoomedAbout(
    Math.min(mostZoom, exact >= 1 ? Math.floor(exact) : exact),
    centreOf(area),
    centreOf(screen),
  );
}

/** The whole page, or only its sprites when they would be lost on it. */
export function firstView(
  page: Size,
  sprites: Rect | undefined,
  screen: Size,
  margin: number,
  mostZoom: number,
): Viewport {
  const area = { x: 0, y: 0, ...page };
  const whole = fitted(boundsOf([area, sprites ?? area]) ?? area, screen, margin, mostZoom);
  const close = sprites && fitted(sprites, screen, margin, mostZoom);
  if (!close || close.zoom < whole.zoom * 1.5) return whole;
  // No more of the screen than needed goes to what lies above and left of the page.
  const start = (corner: number, first: number, side: number, room: number): number =>
    Math.min(
      corner,
      Math.round(Math.max(margin, (room - side * close.zoom) / 2) - Math.min(0, first) * close.zoom),
    );
  return {
    zoom: close.zoom,
    x: start(close.x, sprites.x, page.width, screen.width),
    y: start(close.y, sprites.y, page.height, screen.height),
  };
}

/** Pans as little as it takes to show `area`, or to fill the screen with it when it is larger. */
export function revealing(viewport: Viewport, area: Rect, screen: Size, margin: number): Viewport {
  const shown = rectToScreen(viewport, area);
  const shift = (start: number, length: number, room: number): number => {
    if (start >= 0 && start + length <= room) return 0;
    const gap = clamp((room - length) / 2, 0, margin);
    const [first, last] = [gap, room - gap - length].sort((a, b) => a - b);
    return clamp(start, first, last) - start;
  };
  const by = { x: shift(shown.x, shown.width, screen.width), y: shift(shown.y, shown.height, screen.height) };
  return by.x === 0 && by.y === 0 ? viewport : panned(viewport, by);
}

/** Stops a pan before the last `margin` of `area` leaves the screen, so that nobody gets lost. */
export function keptInSight(viewport: Viewport, area: Rect, screen: Size, margin: number): Viewport {
  const shown = rectToScreen(viewport, area);
  const shift = (start: number, length: number, room: number): number => {
    const kept = Math.min(margin, length, room);
    return clamp(start, kept - length, room - kept) - start;
  };
  return panned(viewport, {
    x: shift(shown.x, shown.width, screen.width),
    y: shift(shown.y, shown.height, screen.height),
  });
}
