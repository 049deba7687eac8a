import { computed } from '@preact/signals-core';
import type { Piece } from '../../../core/canvas/page-scene';
import { rectToScreen } from '../../../core/canvas/viewport';
import { shifted, type Rect } from '../../../core/geometry';
import type { Notice } from '../../../core/notice';
import { problemsBySprite } from '../../state/problems';
import { view } from '../../state/view';
import { store } from '../../state/window';
import { camera } from '../camera';
import { lifted } from '../feedback';
import { piecesOf, scene } from '../scene';

function withProblems(severity: Notice['severity']): Piece[] {
  const found = [...problemsBySprite.value].filter(([, problem]) => problem.severity === severity);
  return piecesOf(found.map(([id]) => id)).filter((piece) => piece.hash !== undefined);
}

/** The pieces that carry each kind of mark, worked out once for an edit and not for every frame. */
export const marked = {
  missing: computed(() => scene.value.pieces.filter((piece) => piece.hash === undefined)),
  error: computed(() => withProblems('error')),
  warning: computed(() => withProblems('warning')),
  matching: computed(() => view.matches.value && piecesOf(view.matches.value)),
  pinned: computed(() => {
    const { sprites } = store;
    return scene.value.pieces.filter((piece) => sprites[piece.members[0]].pinned);
  }),
};

/** Gives the place on the screen of a piece, or of a rectangle that belongs to it, a drag included. */
export type Locate = (piece: Piece, rect?: Rect) => Rect;

export function locator(): Locate {
  const { viewport } = camera;
  const offset = view.dragOffset.value;
  const moving = lifted.value;
  return (piece, rect = piece): Rect =>
    rectToScreen(viewport, offset && moving.has(piece) ? shifted(rect, offset) : rect);
}
