import { always, type Command } from '../commands/command';
import { runCommand } from '../commands/registry';
import { Palette } from './palette';
import { ShortcutSheet } from './shortcut-sheet';

async function showPalette(): Promise<void> {
  const command = await new Palette().show();
  if (command) runCommand(command);
}

export const PALETTE_COMMANDS: readonly Command[] = [
  {
    id: 'view.palette',
    label: 'Command Palette…',
    shortcuts: ['CmdOrCtrl+K'],
    enabled: always,
    run: showPalette,
  },
  {
    id: 'help.shortcuts',
    label: 'Keyboard Shortcuts',
    shortcuts: ['CmdOrCtrl+/', 'F1'],
    enabled: always,
    run: (): Promise<void> => new ShortcutSheet().show(),
  },
];
