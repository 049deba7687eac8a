import { commitTypedText, focusedTextField, openDialogs, typing } from '../state/focus';
import { messages, store } from '../state/window';
import { type Command, SEPARATOR, type Menu, type MenuItem } from './command';

const commands = new Map<string, Command>();

export function registerCommands(added: readonly Command[]): void {
  for (const command of added) {
    if (commands.has(command.id)) throw new Error(`Two commands have the id "${command.id}".`);
    commands.set(command.id, command);
  }
}

export function allCommands(): Command[] {
  return [...commands.values()];
}

/** Throws for an unknown id, so that a misspelt one cannot leave a silent gap in a menu or a toolbar. */
export function commandById(id: string): Command {
  const command = commands.get(id);
  if (!command) throw new Error(`There is no command "${id}".`);
  return command;
}

/** Whether it applies to the sheet as it is, whatever has the focus. */
export function isEnabled(command: Command): boolean {
  return command.enabled?.() ?? store.isOpen;
}

/** Whether the menu bar or a key can run it now. */
export function isReachable(command: Command): boolean {
  return (command.inText !== undefined && typing.value) || (openDialogs.value === 0 && isEnabled(command));
}

/** Takes a command or its id. Nothing happens when it is disabled. */
export function runCommand(which: Command | string): void {
  const command = typeof which === 'string' ? commandById(which) : which;
  if (isEnabled(command)) void messages.attempt(command.run);
}

/** From the menu bar or a key, which leave the focus where it is. */
export function runFromAfar(command: Command): void {
  const field = focusedTextField();
  if (field && command.inText) {
    document.execCommand(command.inText);
  } else if (openDialogs.value === 0) {
    commitTypedText();
    runCommand(command);
  }
}

export type ResolvedItem = Command | Menu | typeof SEPARATOR;

export function isMenu(item: ResolvedItem): item is Menu {
  return item !== SEPARATOR && 'items' in item;
}

/** Looks up the ids, and drops empty submenus and the separators that would part nothing. */
export function resolveItems(items: Menu['items']): ResolvedItem[] {
  const listed: readonly MenuItem[] = typeof items === 'function' ? items() : items;
  const resolved = listed
    .map((item) =>
      item === SEPARATOR || typeof item !== 'string' ? (item as ResolvedItem) : commandById(item),
    )
    .filter((item) => !isMenu(item) || resolveItems(item.items).length > 0);
  return resolved
    .filter((item, index) => item !== SEPARATOR || (resolved[index + 1] ?? SEPARATOR) !== SEPARATOR)
    .filter((item, index) => item !== SEPARATOR || index > 0);
}
