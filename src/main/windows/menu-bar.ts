import { Menu } from 'electron';
import type { CommandEntry, MenuEntry, Submenu } from '../../core/ipc/menu';
import { menuTemplate } from './menu-template';

const IS_MAC = process.platform === 'darwin';

function commandsIn(entries: readonly MenuEntry[]): CommandEntry[] {
  return entries.flatMap((entry) => {
    if (entry === 'separator' || 'role' in entry) return [];
    return 'submenu' in entry ? commandsIn(entry.submenu) : [entry];
  });
}

/** All but the commands' flags, which can be changed without rebuilding, and so closing, the menus. */
function shapeOf(menus: readonly Submenu[]): string {
  return JSON.stringify(menus, (_key, value: unknown) =>
    typeof value === 'object' && value !== null && 'id' in value
      ? { ...value, enabled: undefined, checked: typeof (value as CommandEntry).checked }
      : value,
  );
}

/** The native menus, drawn from the page's description. */
export class MenuBar {
  #menus: readonly Submenu[] = [];
  #shape = '';

  constructor(private readonly onCommand: (id: string) => void) {}

  show(menus: readonly Submenu[]): void {
    this.#menus = menus;
    const shape = shapeOf(menus);
    if (shape === this.#shape) return this.#showFlags();
    this.#shape = shape;
    const template = menuTemplate(menus, (id) => {
      // Electron has flipped the check mark already, but that is for the page to decide.
      this.#showFlags();
      this.onCommand(id);
    });
    if (IS_MAC) {
      template.splice(-1, 0, { role: 'windowMenu' });
      template.unshift({ role: 'appMenu' });
    }
    Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  }

  #showFlags(): void {
    const menu = Menu.getApplicationMenu();
    for (const { id, enabled = true, checked = false } of commandsIn(this.#menus)) {
      Object.assign(menu?.getMenuItemById(id) ?? {}, { enabled, checked });
    }
  }
}
