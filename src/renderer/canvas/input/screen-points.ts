import { toScreen } from '../../../core/canvas/viewport';
import type { Point } from '../../../core/geometry';
import { camera } from '../camera';

/** A point of the window in the canvas's device pixels. The canvas itself is drawn at whole ones. */
export function screenPointOf(surface: Element, { clientX, clientY }: MouseEvent): Point {
  const { left, top } = surface.getBoundingClientRect();
  const scale = devicePixelRatio;
  return { x: clientX * scale - Math.round(left * scale), y: clientY * scale - Math.round(top * scale) };
}

/** Where in the window a point of the sheet is shown. */
export function clientPointOf(surface: Element, point: Point): Point {
  const { left, top } = surface.getBoundingClientRect();
  const scale = devicePixelRatio;
  const { x, y } = toScreen(camera.viewport, point);
  return { x: (x + Math.round(left * scale)) / scale, y: (y + Math.round(top * scale)) / scale };
}
