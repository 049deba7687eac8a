import type { TreeRow } from '../../core/tree/tree-rows';
import { SEPARATOR as _, type MenuItem } from '../commands/command';
import { SELECTION_ITEMS, SPRITE_MENU } from '../commands/sprite-menu';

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
