import { SEPARATOR, type Command, type Menu } from '../commands/command';
import { MENU_BAR } from '../commands/menu-bar';
import { allCommands } from '../commands/registry';
import { isMenu, resolveItems } from '../commands/resolve-menu';

export interface PlacedCommand {
  readonly command: Command;
  /** The labels of the menus that lead to it; none for a command that is in no menu. */
  readonly path: readonly string[];
}

function commandsIn(menu: Menu, above: readonly string[]): PlacedCommand[] {
  const path = [...above, menu.label];
  return resolveItems(menu.items).flatMap((item) => {
    if (item === SEPARATOR) return [];
    return isMenu(item) ? commandsIn(item, path) : { command: item, path };
  });
}

/** Every command, in the order of the menu bar. */
export function placedCommands(): PlacedCommand[] {
  const inMenus = MENU_BAR.flatMap((menu) => commandsIn(menu, []));
  const placed = new Set(inMenus.map(({ command }) => command));
  return [
    ...inMenus,
    ...allCommands().flatMap((command) => (placed.has(command) ? [] : { command, path: [] })),
  ];
}
