import { PLACING_MENUS } from '../canvas/menus';
import { SEPARATOR as _, type Menu, type MenuItem } from './command';

export const DUPLICATES_MENU: Menu = {
  label: 'Duplicates',
  items: ['sprites.separate', 'sprites.allow-merging'],
};

/** What applies to any selection of sprites, a whole class included. */
export const SELECTION_ITEMS: readonly MenuItem[] = [
  'sprites.set-pivot',
  'sprites.trim',
  'animation.from-selection',
  _,
  'sprites.pin',
  ...PLACING_MENUS,
  'canvas.zoom-selection',
];

/** The context menu of a sprite, in the tree and on the canvas. */
export const SPRITE_MENU: readonly MenuItem[] = [
  'tree.rename',
  'sprites.batch-rename',
  'sprites.set-class',
  _,
  ...SELECTION_ITEMS,
  _,
  DUPLICATES_MENU,
  { label: 'Source', items: ['sources.reveal', 'sources.open', _, 'sources.replace', 'sources.relink'] },
  _,
  'sprites.remove',
];
