import { computed } from '@preact/signals-core';
import { CopyMinus, CopyPlus, Plus, Search } from 'lucide';
import { namingLosses } from '../../core/edits/losses';
import { removeClass } from '../../core/tree/class-edits';
import { classKey, spriteKey, type TreeRow } from '../../core/tree/tree-rows';
import { SELECTION_ITEMS, SPRITE_MENU } from '../canvas/menus';
import { type Command, SEPARATOR as _, type MenuItem } from '../commands/command';
import { runCommand } from '../commands/registry';
import { view } from '../state/view';
import { store } from '../state/window';
import { startNewClass, startRenaming } from './tree-edits';
import { chosenClass, revealSprite } from './tree-selection';
import { tree } from './tree-state';

/** Sends `search` when the search box should take the focus. */
export const searchRequests = new EventTarget();

const hasClasses = computed((): boolean => tree.shown.classes.length > 0);
const hasChosenClass = computed((): boolean => chosenClass.value !== undefined);

function rename(): void {
  const sprite = store.soleSprite;
  if (chosenClass.value) {
    startRenaming(classKey(chosenClass.value.path));
  } else if (sprite) {
    if (view.matches.value?.has(sprite.id) === false) tree.setQuery('');
    revealSprite(sprite);
    startRenaming(spriteKey(sprite.id));
  } else {
    runCommand('sprites.batch-rename');
  }
}

function removeChosenClass(): void {
  const path = chosenClass.value?.path;
  const { ids } = store.selection;
  if (path)
    store.edit(
      `Remove class ${path}`,
      namingLosses((sheet) => removeClass(sheet, path, ids), ids),
    );
}

export const TREE_COMMANDS: readonly Command[] = [
  {
    id: 'tree.search',
    label: 'Find Sprites',
    icon: Search,
    shortcuts: ['CmdOrCtrl+F'],
    run: (): void => void searchRequests.dispatchEvent(new Event('search')),
  },
  {
    id: 'tree.rename',
    label: 'Rename',
    shortcuts: ['F2'],
    enabled: (): boolean => store.selection.ids.size > 0 || hasChosenClass.value,
    run: rename,
  },
  {
    id: 'tree.new-class',
    label: 'New Class',
    icon: Plus,
    shortcuts: ['CmdOrCtrl+Shift+N'],
    run: (): void => startNewClass(''),
  },
  {
    id: 'tree.new-nested-class',
    label: 'New Nested Class',
    enabled: (): boolean => hasChosenClass.value,
    run: (): void => startNewClass(chosenClass.value?.path ?? ''),
  },
  {
    id: 'tree.remove-class',
    label: 'Remove Class',
    enabled: (): boolean => hasChosenClass.value,
    run: removeChosenClass,
  },
  {
    id: 'tree.expand-all',
    label: 'Expand All',
    icon: CopyPlus,
    enabled: (): boolean => hasClasses.value,
    run: (): void => tree.setAllExpanded(true),
  },
  {
    id: 'tree.collapse-all',
    label: 'Collapse All',
    icon: CopyMinus,
    enabled: (): boolean => hasClasses.value,
    run: (): void => tree.setAllExpanded(false),
  },
];

const FOLDING = ['tree.expand-all', 'tree.collapse-all'];

const MENUS = {
  sprite: SPRITE_MENU,
  class: [
    'tree.rename',
    'sprites.batch-rename',
    'tree.new-nested-class',
    _,
    ...SELECTION_ITEMS,
    _,
    ...FOLDING,
    'sources.folders',
    _,
    'tree.remove-class',
  ],
  none: ['tree.new-class', 'sprites.add-files', 'sprites.add-folder', 'sources.folders', _, ...FOLDING],
};

export function menuFor(row: TreeRow | undefined): readonly MenuItem[] {
  return MENUS[row?.kind ?? 'none'];
}
