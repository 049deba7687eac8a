import { matchesShortcut } from '../commands/shortcuts';
import { arrowStep } from '../controls/input';
import type { SliceList } from './slice-list';

const FAR_CORNER = { x: 1, y: 1 };

export const SLICE_KEYS = { add: 'N', merge: 'M', remove: 'Delete', undo: 'CmdOrCtrl+Z' } as const;

const ACTIONS: readonly (readonly [shortcuts: readonly string[], run: (list: SliceList) => unknown])[] = [
  [[SLICE_KEYS.add], (list): void => list.add()],
  [[SLICE_KEYS.merge], (list): void => list.merge()],
  [[SLICE_KEYS.remove, 'Backspace'], (list): void => list.remove()],
  [[SLICE_KEYS.undo], (list): void => list.travel('undo')],
  [['CmdOrCtrl+Shift+Z', 'CmdOrCtrl+Y'], (list): void => list.travel('redo')],
  [['CmdOrCtrl+A'], (list): void => list.select(list.now.rects)],
];

/** False for a key that means nothing in the preview. */
export function applyKey(list: SliceList, event: KeyboardEvent): boolean {
  const by = arrowStep(event);
  if (by && list.now.selected.size > 0) {
    list.commit(event.altKey ? list.resized(list.now, FAR_CORNER, by) : list.moved(list.now, by));
    return true;
  }
  if (by || event.key === 'PageDown' || event.key === 'PageUp') {
    list.selectNeighbour(event.key === 'PageUp' ? -1 : 1, event.shiftKey);
    return true;
  }
  const action = ACTIONS.find(([shortcuts]) =>
    shortcuts.some((shortcut) => matchesShortcut(event, shortcut)),
  );
  action?.[1](list);
  return action !== undefined;
}
