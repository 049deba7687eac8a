import type { MenuItemConstructorOptions } from 'electron';
import type { MenuEntry } from '../../core/ipc/menu';

/** The page's description of a menu in Electron's terms. */
export function menuTemplate(
  entries: readonly MenuEntry[],
  onCommand: (id: string) => void,
): MenuItemConstructorOptions[] {
  return entries.flatMap((entry): MenuItemConstructorOptions | [] => {
    if (entry === 'separator') return { type: 'separator' };
    // On macOS, Quit is in the application menu.
    if ('role' in entry)
      return process.platform === 'darwin' && entry.role === 'quit' ? [] : { role: entry.role };
    // A single "&" would mark a mnemonic and vanish from a file's name.
    const common = { label: entry.label.replaceAll('&', '&&'), enabled: entry.enabled ?? true };
    if ('submenu' in entry) return { ...common, submenu: menuTemplate(entry.submenu, onCommand) };
    return {
      ...common,
      id: entry.id,
      type: entry.checked === undefined ? 'normal' : 'checkbox',
      checked: entry.checked ?? false,
      accelerator: entry.accelerator,
      registerAccelerator: false,
      click: (): void => onCommand(entry.id),
    };
  });
}
