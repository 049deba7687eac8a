import { toScreen } from '../../../core/canvas/viewport';
import { camera } from '../camera';
import type { Gesture, Input } from './gesture';

/** Keeps the point that was pressed under the pointer. */
export class Panning implements Gesture {
  readonly cursor = 'grabbing';

  constructor(private readonly start: Input) {}

  move({ screen }: Input): void {
    const held = toScreen(camera.viewport, this.start.sheet);
    camera.panBy({ x: Math.round(screen.x) - held.x, y: Math.round(screen.y) - held.y });
  }
}
