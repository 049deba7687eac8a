import { computed } from '@preact/signals-core';
import { moveOnGrid } from '../../../core/canvas/grid-moves';
import { snap, type SnapTargets } from '../../../core/canvas/snapping';
import { boundsOf, inflate, overlaps, shifted, type Point, type Rect } from '../../../core/geometry';
import { gapOf, marginOf } from '../../../core/packing/page-rules';
import { view } from '../../state/view';
import { store } from '../../state/window';
import { camera } from '../camera';
import { feedback } from '../feedback';
import { moveSelection, sendSelectionToPage } from '../moves';
import { activeGrid, options } from '../options';
import { currentPage, leadOf, movablePieces, pageSize, scene } from '../scene';
import type { Gesture, Input } from './gesture';

/** In CSS pixels: how far an edge attracts, and how far away a sprite may be to offer its edges. */
export const SNAP_REACH = 6;
const NEIGHBOURHOOD = 160;

const movingBounds = computed((): Rect | undefined => boundsOf(movablePieces.value));
const movingCorners = computed((): readonly Point[] => [...movablePieces.value]);

function snapTargets(moving: Rect): SnapTargets {
  const { packing, snap: toSprites, autoArrange } = store.sheet;
  const grid = activeGrid();
  const visible = camera.visibleArea;
  const gap = gapOf(packing);
  const near = toSprites ? scene.value.within(inflate(moving, gap + camera.onSheet(NEIGHBOURHOOD))) : [];
  const toPage = options.snapToPage.value && (toSprites || grid !== undefined);
  const lifted = movablePieces.value;
  return {
    // Under auto-arrange only pins stay where they are, so the edges of the others mean nothing.
    sprites: near.filter(
      (piece) =>
        !lifted.has(piece) && overlaps(piece, visible) && (!autoArrange || leadOf(piece).sprite.pinned),
    ),
    gap,
    page: toPage ? { ...pageSize.value, margin: marginOf(packing) } : undefined,
    grid,
    alignment: packing.alignment,
    reach: camera.onSheet(SNAP_REACH),
  };
}

/**
 * Moves the selection by the pointer's whole travel. Shift keeps to one axis, and Ctrl suspends snapping, though not
 * the grid of Same layout.
 */
export class Dragging implements Gesture {
  readonly cursor = 'move';
  readonly scrolls = true;

  constructor(private readonly start: Input) {}

  move({ sheet, shift, primary, pageTab }: Input): void {
    const by = { x: Math.round(sheet.x - this.start.sheet.x), y: Math.round(sheet.y - this.start.sheet.y) };
    const lesser = Math.abs(by.x) < Math.abs(by.y) ? 'x' : 'y';
    const locked = shift ? lesser : undefined;
    if (locked) by[locked] = 0;
    const moving = movingBounds.value && shifted(movingBounds.value, by);
    const snapped = moving && !primary ? snap(moving, snapTargets(moving), locked) : undefined;
    const wanted = { x: by.x + (snapped?.by.x ?? 0), y: by.y + (snapped?.by.y ?? 0) };
    view.dragOffset.value = moveOnGrid(movingCorners.value, wanted, store.sheet.packing.alignment, 'drag');
    feedback.guides.value = snapped?.guides ?? [];
    feedback.dropPage.value = pageTab;
  }

  commit(): void {
    const [page, by] = [feedback.dropPage.value, view.dragOffset.value];
    if (page === undefined && by) moveSelection(by);
    else if (page !== undefined && page !== currentPage.value) sendSelectionToPage(page);
  }

  exit(): void {
    view.dragOffset.value = undefined;
    feedback.guides.value = [];
    feedback.dropPage.value = undefined;
  }
}
