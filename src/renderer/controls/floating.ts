import { clamp, type Point } from '../../core/geometry';

const MARGIN = 4;

/** Puts a fixed element's corner at `at`, or as near as the window allows. */
export function placeWithinWindow(element: HTMLElement, at: Point): void {
  element.style.left = `${clamp(at.x, MARGIN, innerWidth - element.offsetWidth - MARGIN)}px`;
  element.style.top = `${clamp(at.y, MARGIN, innerHeight - element.offsetHeight - MARGIN)}px`;
}
