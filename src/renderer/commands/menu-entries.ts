import type { MenuEntry } from '../../core/ipc/menu';
import { SEPARATOR, type Command, type Menu } from './command';
import { isMenu, resolveItems } from './registry';

/**
 * Describes items for the main process, which draws every menu. Each command is put in `shown` by its id, since some,
 * such as recent files, are not registered.
 */
export function menuEntries(
  items: Menu['items'],
  canRun: (command: Command) => boolean,
  shown: Map<string, Command>,
): MenuEntry[] {
  return resolveItems(items).map((item): MenuEntry => {
    if (item === SEPARATOR) return 'separator';
    if (isMenu(item)) {
      const submenu = menuEntries(item.items, canRun, shown);
      return { label: item.label, enabled: submenu.length > 0, submenu };
    }
    shown.set(item.id, item);
    const { id, label, shortcuts } = item;
    return { id, label, accelerator: shortcuts?.[0], enabled: canRun(item), checked: item.checked?.() };
  });
}
