import type { IconNode } from 'lucide';

/** Declared once; the native menus, context menus, buttons, keys and the palette all read it. */
export interface Command {
  readonly id: string;
  readonly label: string;
  readonly icon?: IconNode;
  /** In Electron's notation: "CmdOrCtrl+Shift+S". The first is the one that is shown. */
  readonly shortcuts?: readonly string[];
  /** Reads signals, so that menus and buttons follow. Left out, the command needs only an open sheet. */
  readonly enabled?: () => boolean;
  readonly checked?: () => boolean;
  /** What it does instead while a text field has the focus. */
  readonly inText?: 'undo' | 'redo' | 'selectAll' | 'delete';
  /** An `InputError` that it throws is shown to the user. */
  readonly run: () => void | Promise<void>;
}

/** For the `enabled` of a command that works on the empty workspace too. */
export function always(): boolean {
  return true;
}

/** A command's id, a separator, or a submenu, whose entries a function may give afresh each time. */
export type MenuItem = string | Command | Menu;

export interface Menu {
  readonly label: string;
  readonly items: readonly MenuItem[] | (() => readonly MenuItem[]);
}

export const SEPARATOR = '-';
