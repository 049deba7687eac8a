import type { Point } from '../../core/geometry';
import type { Sheet } from '../../core/model/sheet';
import { store } from '../state/window';

export const SHEET_ROW_HEIGHT = 24;

/** The list of sheets while it is shown, for drags that start elsewhere. */
export const sheetScroller: { element?: HTMLElement } = {};

/** The sheet whose row is at a point of the window. */
export function sheetAt({ x, y }: Point): Sheet | undefined {
  const scroller = sheetScroller.element;
  if (!scroller) return undefined;
  const { left, right, top, bottom } = scroller.getBoundingClientRect();
  if (x < left || x >= right || y < top || y >= bottom) return undefined;
  return store.sheets.at(Math.floor((y - top + scroller.scrollTop) / SHEET_ROW_HEIGHT));
}
