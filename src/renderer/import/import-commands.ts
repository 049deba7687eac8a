import { FileJson, Grid3x3, Images } from 'lucide';
import { shell } from '../bridge/shell';
import { always, type Command } from '../commands/command';
import { store } from '../state/window';
import { exportImages } from './export-images';
import { sliceSheet } from './slice-sheet';

export const IMPORT_COMMANDS: readonly Command[] = [
  {
    id: 'import.slice',
    label: 'Slice Sheet…',
    icon: Grid3x3,
    enabled: always,
    async run(): Promise<void> {
      for (const path of await shell.call('pick', { kind: 'image' })) await sliceSheet(path);
    },
  },
  {
    id: 'import.atlas',
    label: 'Open Atlas…',
    icon: FileJson,
    enabled: always,
    async run(): Promise<void> {
      for (const path of await shell.call('pick', { kind: 'atlas' }))
        await shell.call('open', { kind: 'atlas', path });
    },
  },
  {
    id: 'export.images',
    label: 'Export Sprites as Images…',
    icon: Images,
    enabled: () => store.sprites.length > 0,
    run: exportImages,
  },
];
