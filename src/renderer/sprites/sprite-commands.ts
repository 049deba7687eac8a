import { FolderPlus, ImagePlus, Trash2 } from 'lucide';
import { namingLosses } from '../../core/edits/losses';
import { removeSprites } from '../../core/edits/remove-sprites';
import { counted } from '../../core/notice';
import { shell } from '../bridge/shell';
import type { Command } from '../commands/command';
import { store } from '../state/window';
import { importSprites } from './import-sprites';

async function addFiles(): Promise<void> {
  const files = await shell.call('pick', { kind: 'images' });
  if (files.length > 0) await importSprites({ files, folders: [] });
}

async function addFolder(): Promise<void> {
  const folders = await shell.call('pick', { kind: 'folder' });
  if (folders.length > 0) await importSprites({ files: [], folders });
}

function removeSelected(): void {
  const { ids } = store.selection;
  store.edit(
    `Remove ${counted(ids.size, 'sprite')}`,
    namingLosses((sheet) => removeSprites(sheet, ids), ids),
  );
}

export const SPRITE_COMMANDS: readonly Command[] = [
  {
    id: 'sprites.add-files',
    label: 'Add new sprite',
    icon: ImagePlus,
    shortcuts: ['CmdOrCtrl+I'],
    run: addFiles,
  },
  {
    id: 'sprites.add-folder',
    label: 'Add sprites',
    icon: FolderPlus,
    shortcuts: ['CmdOrCtrl+Shift+I'],
    run: addFolder,
  },
  {
    id: 'sprites.remove',
    label: 'Remove selected sprites',
    icon: Trash2,
    shortcuts: ['Delete', 'Backspace'],
    inText: 'delete',
    enabled: (): boolean => store.selection.ids.size > 0,
    run: removeSelected,
  },
];
