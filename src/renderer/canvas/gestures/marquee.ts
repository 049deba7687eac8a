import type { Piece } from '../../../core/canvas/page-scene';
import { rectBetween } from '../../../core/canvas/piece-geometry';
import { addToSelection, NO_SELECTION } from '../../../core/history/selection';
import { store } from '../../state/store';
import { feedback } from '../feedback';
import { selectInPlace } from '../follow';
import { idsOf, scene, selectedPieces } from '../scene';
import type { Gesture, Input } from './gesture';

/** Selects what the rectangle touches; with Shift or Ctrl, as well as what was selected. */
export class Marquee implements Gesture {
  readonly cursor = 'default';
  readonly scrolls = true;
  readonly #adds: boolean;
  #touched: readonly Piece[] = [];

  constructor(private readonly start: Input) {
    this.#adds = start.shift || start.primary;
  }

  move({ sheet }: Input): void {
    const area = rectBetween(this.start.sheet, sheet);
    this.#touched = scene.value.within(area);
    feedback.marquee.value = { area, pieces: this.#touched.concat(this.#adds ? selectedPieces.value : []) };
  }

  commit(): void {
    selectInPlace(addToSelection(this.#adds ? store.selection : NO_SELECTION, idsOf(this.#touched)));
  }

  exit(): void {
    feedback.marquee.value = undefined;
  }
}
