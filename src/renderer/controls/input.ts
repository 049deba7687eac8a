import type { Point } from '../../core/geometry';
import { focusedTextField } from '../state/focus';

export interface DragHandlers {
  readonly move: (event: PointerEvent) => void;
  /** Escape, or losing the pointer, ends a drag without a drop. */
  readonly end: (dropped: boolean) => void;
}

/** Follows the pointer from a press until its release, wherever in or beyond the window it goes. */
export function followDrag(press: PointerEvent, { move, end }: DragHandlers): void {
  const following = new AbortController();
  const options = { capture: true, signal: following.signal };
  const finish = (dropped: boolean): void => {
    following.abort();
    end(dropped);
  };
  const escape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
    finish(false);
  };
  const isOurs = (event: PointerEvent): boolean => event.pointerId === press.pointerId;
  window.addEventListener('pointermove', (event) => isOurs(event) && move(event), options);
  window.addEventListener('pointerup', (event) => isOurs(event) && finish(true), options);
  window.addEventListener('pointercancel', (event) => isOurs(event) && finish(false), options);
  window.addEventListener('keydown', escape, options);
  window.addEventListener('blur', () => finish(false), { signal: following.signal });
}

/** How far an arrow key moves something: 1 px, or 10 with Shift. Undefined for other keys. */
export function arrowStep({ key, shiftKey }: KeyboardEvent): Point | undefined {
  const by = shiftKey ? 10 : 1;
  return {
    ArrowLeft: { x: -by, y: 0 },
    ArrowRight: { x: by, y: 0 },
    ArrowUp: { x: 0, y: -by },
    ArrowDown: { x: 0, y: by },
  }[key];
}

/** For a view that edits something else, where Delete and the arrow keys must not remove or nudge sprites. */
export function keepKeysFromSheet(event: KeyboardEvent): void {
  if (event.key.startsWith('Arrow')) event.stopPropagation();
  if ((event.key === 'Delete' || event.key === 'Backspace') && !focusedTextField()) event.preventDefault();
}
