import { toScreen } from '../../../core/canvas/viewport';
import type { Point } from '../../../core/geometry';
import { camera } from '../camera';

/** The pointer and the modifier keys, as they are now. */
export interface Input {
  /** In device pixels from the canvas's corner. */
  readonly screen: Point;
  readonly sheet: Point;
  readonly shift: boolean;
  /** Ctrl, or Cmd on macOS. */
  readonly primary: boolean;
  /** The page whose tab is under the pointer. */
  readonly pageTab: number | undefined;
}

/** One phase of what the pointer does between a press and its release. It keeps its own data. */
export interface Gesture {
  readonly cursor: string;
  /** Whether holding the pointer past an edge of the canvas scrolls. */
  readonly scrolls?: true;
  /** Also called when a modifier key changes. It may hand over to another gesture, which then gets the move. */
  move(input: Input): Gesture | void;
  /** The button was released: make the change. A cancelled gesture never gets here. */
  commit?(): void;
  /** Takes its feedback away, whichever way it ended. */
  exit?(): void;
}

/** Keeps the point that was pressed under the pointer. */
export class Panning implements Gesture {
  readonly cursor = 'grabbing';

  constructor(private readonly start: Input) {}

  move({ screen }: Input): void {
    const held = toScreen(camera.viewport, this.start.sheet);
    camera.panBy({ x: Math.round(screen.x) - held.x, y: Math.round(screen.y) - held.y });
  }
}
