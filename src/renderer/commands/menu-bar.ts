import { DISPLAY_ITEMS, PLACING_MENUS, SNAP_ITEMS, ZOOM_ITEMS } from '../canvas/menus';
import { recentItems } from '../project/recent';
import { SEPARATOR as _, type Menu } from './command';

/** Where each command sits. The palette and the shortcut sheet group commands by it too. */
export const MENU_BAR: readonly Menu[] = [
  {
    label: 'File',
    items: [
      'file.new',
      'file.open',
      { label: 'Open Recent', items: recentItems },
      _,
      'file.save',
      'file.save-as',
      _,
      {
        label: 'Import',
        items: ['sprites.add-files', 'sprites.add-folder', _, 'import.slice', 'import.atlas'],
      },
      _,
      'export.dialog',
      'export.again',
      'export.on-change',
      'export.images',
      _,
      'file.close',
    ],
  },
  {
    label: 'Edit',
    items: ['edit.undo', 'edit.redo', _, 'edit.select-all', 'edit.select-none', _, 'sprites.remove'],
  },
  {
    label: 'View',
    items: [
      'view.palette',
      _,
      ...ZOOM_ITEMS,
      _,
      'canvas.next-page',
      'canvas.previous-page',
      _,
      ...DISPLAY_ITEMS,
      _,
      { label: 'Panels', items: ['panel.animation', 'panel.problems', 'panel.history'] },
      { label: 'Theme', items: ['theme.system', 'theme.light', 'theme.dark'] },
    ],
  },
  {
    label: 'Spritesheet',
    items: [
      'sheet.properties',
      'sheet.crop',
      'sheet.arrange',
      _,
      'sheet.auto-arrange',
      'sheet.keep-positions',
      _,
      ...SNAP_ITEMS,
      _,
      ...PLACING_MENUS,
      _,
      { label: 'Animations', items: ['animation.from-selection', 'animation.accept-all'] },
      {
        label: 'Sources',
        items: [
          'sources.reveal',
          'sources.open',
          'sources.replace',
          _,
          'sources.relink',
          'sources.relink-folder',
          'sources.remove-missing',
        ],
      },
      'sources.folders',
    ],
  },
  { label: 'Help', items: ['help.shortcuts', 'help.sample', _, 'help.about'] },
];
