import { signal } from '@preact/signals-core';
import { focusedTextField, openDialogs, typing } from '../state/focus';
import { messages } from '../state/messages';
import { store } from '../state/store';
import type { Command } from './command';

const commands = signal<ReadonlyMap<string, Command>>(new Map());

export function registerCommands(added: readonly Command[]): void {
  commands.value = new Map([...commands.peek(), ...added.map((command) => [command.id, command] as const)]);
}

export function allCommands(): Command[] {
  return [...commands.value.values()];
}

export function findCommand(id: string): Command | undefined {
  return commands.value.get(id);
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
  const command = typeof which === 'string' ? findCommand(which) : which;
  if (command && isEnabled(command)) void messages.attempt(command.run);
}

/** From the menu bar or a key, which leave the focus where it is. */
export function runFromAfar(command: Command): void {
  const field = focusedTextField();
  if (field && command.inText) {
    document.execCommand(command.inText);
  } else if (openDialogs.value === 0) {
    // What has been typed counts before, say, Save does.
    field?.dispatchEvent(new Event('change'));
    runCommand(command);
  }
}
