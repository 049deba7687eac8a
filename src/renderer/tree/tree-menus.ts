import type { TreeRow } from '../../core/tree/tree-rows';
import { SEPARATOR as _, type MenuItem } from '../commands/command';

const FOLDING = ['tree.expand-all', 'tree.collapse-all'];
const ON_SELECTION = [
  'sprites.set-pivot',
  'sprites.pin',
  'sprites.trim',
  _,
  'animation.from-selection',
  'canvas.zoom-selection',
];

const MENUS = {
  sprite: [
    'tree.rename',
    'sprites.batch-rename',
    'sprites.set-class',
    _,
    ...ON_SELECTION,
    _,
    { label: 'Duplicates', items: ['sprites.separate', 'sprites.allow-merging'] },
    { label: 'Source', items: ['sources.reveal', 'sources.open', _, 'sources.replace', 'sources.relink'] },
    _,
    'sprites.remove',
  ],
  class: [
    'tree.rename',
    'sprites.batch-rename',
    'tree.new-nested-class',
    _,
    ...ON_SELECTION,
    _,
    ...FOLDING,
    _,
    'tree.remove-class',
  ],
  none: ['tree.new-class', 'sprites.add-files', 'sprites.add-folder', _, ...FOLDING],
};

export function menuFor(row: TreeRow | undefined): readonly MenuItem[] {
  return MENUS[row?.kind ?? 'none'];
}
