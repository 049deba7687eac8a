import { steppedZoom, toSheet, type Viewport } from '../../../core/canvas/viewport';
import { sameData } from '../../../core/data/same-data';
import { clamp, type Point } from '../../../core/geometry';
import { screenPointOf } from '../camera';

/** Events this close together come from one movement of the fingers. */
const SAME_MOVEMENT_MS = 150;
/** Chromium reports a pinch as Ctrl+wheel, with a delta of -100 times the logarithm of its scale. */
const PINCH_DELTA = 100;
const NOTCH = 120;

/** Nothing says which device scrolled. A wheel moves in whole notches, and only up and down. */
function isNotch(event: WheelEvent & { wheelDeltaY?: number }): boolean {
  const ticks = event.wheelDeltaY ?? 0;
  const isWhole = [ticks, Math.round(ticks * devicePixelRatio)].some((it) => it % NOTCH === 0);
  return event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL || (event.deltaX === 0 && ticks !== 0 && isWhole);
}

interface Zoomable {
  readonly viewport: Viewport;
  zoomTo(zoom: number, at: Point, held: Point): void;
  panBy(by: Point): void;
}

/** A wheel zooms by steps, a pinch zooms smoothly, and two fingers pan. So does Shift+wheel, sideways. */
export function listenToWheel(surface: HTMLElement, view: Zoomable, stop: AbortSignal): void {
  let lastSwipe = -Infinity;
  // A viewport is rounded to whole pixels, so asking it afresh at each step would let the held point creep.
  let anchor: { readonly state: unknown; readonly held: Point } | undefined;

  const zoomTo = (zoom: number, at: Point): void => {
    const held =
      anchor && sameData(anchor.state, [at, view.viewport]) ? anchor.held : toSheet(view.viewport, at);
    view.zoomTo(zoom, at, held);
    anchor = { state: [at, view.viewport], held };
  };

  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const { deltaX, deltaY, timeStamp } = event;
    const { zoom } = view.viewport;

    const isWheel = isNotch(event) && timeStamp - lastSwipe > SAME_MOVEMENT_MS;
    if (event.ctrlKey && Math.abs(deltaY) < PINCH_DELTA / 2) {
      zoomTo(zoom * Math.exp(-deltaY / PINCH_DELTA), screenPointOf(surface, event));
    } else if (event.ctrlKey || event.metaKey || (isWheel && !event.shiftKey)) {
      const direction = deltaY < 0 ? 1 : -1;
      const smooth = zoom * Math.exp(clamp(-deltaY / PINCH_DELTA, -0.5, 0.5));
      zoomTo(isWheel ? steppedZoom(zoom, direction) : smooth, screenPointOf(surface, event));
    } else {
      if (!event.shiftKey) lastSwipe = timeStamp;
      const [x, y] = event.shiftKey && deltaX === 0 ? [deltaY, 0] : [deltaX, deltaY];
      view.panBy({ x: -x * devicePixelRatio, y: -y * devicePixelRatio });
    }
  };
  surface.addEventListener('wheel', onWheel, { passive: false, signal: stop });
}
