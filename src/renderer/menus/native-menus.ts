import { effect } from '@preact/signals-core';
import { sameData } from '../../core/data/same-data';
import type { MenuEntry, Submenu } from '../../core/ipc/menu';
import { shell } from '../bridge/shell';
import type { Command, Menu } from '../commands/command';
import { menuEntries } from '../commands/menu-entries';
import { isReachable, runFromAfar } from '../commands/registry';
import { IS_MAC } from '../commands/shortcuts';
import { messages } from '../state/window';
import { MENU_BAR } from './menu-bar';

/** Items that the system itself carries out, by the menu that they end. */
const ROLES = new Map<string, readonly MenuEntry[]>([
  ['File', IS_MAC ? [] : [{ role: 'quit' }]],
  ['Edit', ['separator', { role: 'cut' }, { role: 'copy' }, { role: 'paste' }]],
  ['View', ['separator', { role: 'togglefullscreen' }]],
]);

const shown = new Map<string, Command>();

function describe(menu: Menu): Submenu {
  const entries = menuEntries(menu.items, isReachable, shown);
  return {
    label: menu.label,
    enabled: entries.length > 0,
    submenu: [...entries, ...(ROLES.get(menu.label) ?? [])],
  };
}

/** The item may have left the menu since it was chosen. */
export function runMenuItem(id: string): void {
  const command = shown.get(id);
  if (command) runFromAfar(command);
}

export function setUpNativeMenus(): void {
  let sent: Submenu[] = [];
  effect(() => {
    shown.clear();
    const menus = MENU_BAR.map(describe);
    if (sameData(menus, sent)) return;
    sent = menus;
    void messages.attempt(() => shell.call('setMenus', menus));
  });
  shell.on('command', runMenuItem);
}
