import type { Point } from '../../core/geometry';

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
