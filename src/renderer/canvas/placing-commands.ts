import {
  AlignCenterHorizontal,
  AlignCenterVertical,
  AlignEndHorizontal,
  AlignEndVertical,
  AlignHorizontalSpaceBetween,
  AlignStartHorizontal,
  AlignStartVertical,
  AlignVerticalSpaceBetween,
} from 'lucide';
import { computed } from '@preact/signals-core';
import { alignSprites, distributeSprites } from '../../core/edits/align';
import { isMovable } from '../../core/edits/place-sprites';
import type { Command } from '../commands/command';
import { store } from '../state/window';
import { camera } from './camera';
import { GridSizeDialog } from './grid-size-dialog';
import { explainAutoArrange, sendSelectionToPage } from './moves';
import { options } from './options';
import { pages } from './scene';
import { toggle } from './view-commands';

const ALIGNMENTS = [
  ['left', 'Align Left', AlignStartVertical, 'x', 0],
  ['center', 'Align Horizontal Centers', AlignCenterVertical, 'x', 0.5],
  ['right', 'Align Right', AlignEndVertical, 'x', 1],
  ['top', 'Align Top', AlignStartHorizontal, 'y', 0],
  ['middle', 'Align Vertical Centers', AlignCenterHorizontal, 'y', 0.5],
  ['bottom', 'Align Bottom', AlignEndHorizontal, 'y', 1],
] as const;

const DISTRIBUTIONS = [
  ['x', 'Distribute Horizontally', AlignHorizontalSpaceBetween],
  ['y', 'Distribute Vertically', AlignVerticalSpaceBetween],
] as const;

const selectedCount = computed((): number => store.selection.ids.size);

/** Stays enabled under auto-arrange, where it says why nothing moves: a grey item would not. */
function placing(command: Omit<Command, 'run'>, place: () => void, leastSprites: number = 1): Command {
  const run = (): void => {
    const { sheet, selection } = store;
    const canMove = store.resolved.pick(selection.ids).some((it) => isMovable(sheet, it));
    if (sheet.autoArrange && !canMove) return explainAutoArrange();
    camera.isAutomatic = false;
    place();
  };
  return { ...command, enabled: (): boolean => selectedCount.value >= leastSprites, run };
}

export const ALIGN_COMMANDS: readonly Command[] = ALIGNMENTS.map(([name, label, icon, axis, at]) =>
  placing({ id: `canvas.align-${name}`, label, icon }, () =>
    store.edit(label, () => alignSprites(store.resolved, store.selection.ids, axis, at)),
  ),
);

export const DISTRIBUTE_COMMANDS: readonly Command[] = DISTRIBUTIONS.map(([axis, label, icon]) =>
  placing(
    { id: `canvas.distribute-${axis}`, label, icon },
    () => store.edit(label, () => distributeSprites(store.resolved, store.selection.ids, axis)),
    3,
  ),
);

const pageCount = computed((): number => pages.value.length);

/** One for each page, and one for a new page. */
export const moveToPageCommands = computed((): readonly Command[] =>
  Array.from({ length: pageCount.value + 1 }, (_, page) => {
    const label = page < pageCount.value ? `Move to Page ${page + 1}` : 'Move to New Page';
    return placing({ id: `canvas.move-to-page-${page}`, label }, () => sendSelectionToPage(page));
  }),
);

async function chooseGridSize(): Promise<void> {
  const size = await new GridSizeDialog().show();
  if (size === undefined) return;
  options.gridSize.value = size;
  options.snapToGrid.value = true;
}

export const SNAP_COMMANDS: readonly Command[] = [
  {
    ...toggle('canvas.snap-to-page', 'Snap to Page Edges', options.snapToPage),
    // With both of the others off, sprites move freely.
    enabled: (): boolean => store.isOpen && (store.sheet.snap || options.snapToGrid.value),
  },
  { ...toggle('canvas.snap-to-grid', 'Snap to Grid', options.snapToGrid), shortcuts: ["CmdOrCtrl+'"] },
  { id: 'canvas.grid-size', label: 'Grid Size…', run: chooseGridSize },
];
