import { handlePoint, HANDLES, resizedPage, type Handle } from '../../../core/canvas/page-handles';
import { toScreen } from '../../../core/canvas/viewport';
import { changeSettings } from '../../../core/edits/sheet-settings';
import type { Point } from '../../../core/geometry';
import { marginOf } from '../../../core/packing/page-rules';
import { store } from '../../state/window';
import { camera } from '../camera';
import { feedback } from '../feedback';
import { activeGrid } from '../options';
import { pageSize, scene } from '../scene';
import { SNAP_REACH } from './dragging';
import type { Gesture, Input } from './gesture';

/** The side of a handle, in CSS pixels. It lies just outside the page, clear of the sprites. */
export const HANDLE_SIDE = 7;

export const HANDLE_CURSORS = { corner: 'nwse-resize', right: 'ew-resize', bottom: 'ns-resize' } as const;

/** The middle of each handle on the screen. Under Shrink to fit the sprites decide the size, and there are none. */
export function shownHandles(): [Handle, Point][] {
  if (store.sheet.shrinkToFit) return [];
  const out = camera.px(HANDLE_SIDE) / 2;
  return HANDLES.map((handle) => {
    const { x, y } = toScreen(
      camera.viewport,
      handlePoint(handle, feedback.pageSize.value ?? pageSize.value),
    );
    return [handle, { x: handle === 'bottom' ? x : x + out, y: handle === 'right' ? y : y + out }];
  });
}

export function handleAt(point: Point): Handle | undefined {
  const reach = camera.px(HANDLE_SIDE / 2 + 2);
  return shownHandles().find(
    ([, { x, y }]) => Math.abs(point.x - x) <= reach && Math.abs(point.y - y) <= reach,
  )?.[0];
}

/** An edge of the page snaps to the end of the sprites, else to the grid. */
function snapped(side: number, spritesEnd: number): number {
  const { packing, snap } = store.sheet;
  const tight = spritesEnd + marginOf(packing);
  if (snap && Math.abs(side - tight) <= camera.onSheet(SNAP_REACH)) return tight;
  const grid = activeGrid() ?? 1;
  return Math.round(side / grid) * grid;
}

export class Resizing implements Gesture {
  readonly cursor: string;
  readonly scrolls = true;

  constructor(
    private readonly start: Input,
    private readonly handle: Handle,
  ) {
    this.cursor = HANDLE_CURSORS[handle];
  }

  move({ sheet, primary }: Input): void {
    const page = pageSize.value;
    const x = page.width + sheet.x - this.start.sheet.x;
    const y = page.height + sheet.y - this.start.sheet.y;
    const used = scene.value.bounds ?? { x: 0, y: 0, ...page };
    const to = primary
      ? { x, y }
      : { x: snapped(x, used.x + used.width), y: snapped(y, used.y + used.height) };
    feedback.pageSize.value = resizedPage(page, this.handle, to, store.sheet.packing);
  }

  commit(): void {
    const size = feedback.pageSize.value;
    if (!size) return;
    camera.isAutomatic = false;
    store.edit('Resize sheet', (sheet) => changeSettings(sheet, size));
  }

  exit(): void {
    feedback.pageSize.value = undefined;
  }
}
