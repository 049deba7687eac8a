import { effect } from '@preact/signals-core';
import type { MenuEntry, Submenu } from '../../core/ipc/menu';
import { sameData } from '../../core/same-data';
import { shell } from '../bridge/shell';
import { messages } from '../state/messages';
import { SEPARATOR, type Command, type Menu } from './command';
import { MENU_BAR } from './menu-bar';
import { findCommand, isReachable, runFromAfar } from './registry';
import { isMenu, resolveItems } from './resolve-menu';
import { IS_MAC } from './shortcuts';

/** Items that the system itself carries out, by the menu that they end. */
const ROLES = new Map<string, readonly MenuEntry[]>([
  ['File', IS_MAC ? [] : [{ role: 'quit' }]],
  ['Edit', ['separator', { role: 'cut' }, { role: 'copy' }, { role: 'paste' }]],
  ['View', ['separator', { role: 'togglefullscreen' }]],
]);

function describe(menu: Menu, shown: Map<string, Command>): Submenu {
  const entries = resolveItems(menu.items).map((item): MenuEntry => {
    if (item === SEPARATOR) return 'separator';
    if (isMenu(item)) return describe(item, shown);
    shown.set(item.id, item);
    const { id, label, shortcuts } = item;
    return { id, label, accelerator: shortcuts?.[0], enabled: isReachable(item), checked: item.checked?.() };
  });
  return {
    label: menu.label,
    enabled: entries.length > 0,
    submenu: [...entries, ...(ROLES.get(menu.label) ?? [])],
  };
}

export function setUpNativeMenus(): void {
  const shown = new Map<string, Command>();
  let sent: Submenu[] = [];
  effect(() => {
    shown.clear();
    const menus = MENU_BAR.map((menu) => describe(menu, shown));
    if (sameData(menus, sent)) return;
    sent = menus;
    void messages.attempt(() => shell.call('setMenus', menus));
  });
  shell.on('command', (id) => {
    const command = shown.get(id) ?? findCommand(id);
    if (command) runFromAfar(command);
  });
}
