import type { Point } from '../../core/geometry';
import { shell } from '../bridge/shell';
import type { Command, Menu } from '../commands/command';
import { menuEntries } from '../commands/menu-entries';
import { isEnabled, runCommand } from '../commands/registry';
import { messages } from '../state/window';

/** The commands of the menu that was opened last. */
const shown = new Map<string, Command>();

shell.on('contextCommand', (id) => {
  const command = shown.get(id);
  if (command) runCommand(command);
});

/** Opens a menu at a point of the window. Its items are command ids, one-off commands, separators and submenus. */
export function showContextMenu(items: Menu['items'], { x, y }: Point): void {
  shown.clear();
  const entries = menuEntries(items, isEnabled, shown);
  void messages.attempt(() => shell.call('showContextMenu', { entries, x: Math.round(x), y: Math.round(y) }));
}
