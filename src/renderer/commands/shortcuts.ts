import { focusedElement, focusedTextField, openDialogs } from '../state/focus';
import { allCommands, isEnabled, runFromAfar } from './registry';

export const IS_MAC = navigator.userAgent.includes('Macintosh');

/** Ctrl, or Cmd on macOS. */
export function hasPrimaryModifier(event: KeyboardEvent | MouseEvent): boolean {
  return IS_MAC ? event.metaKey : event.ctrlKey;
}

/** Electron's names for keys, where the DOM has another. */
const DOM_KEYS = new Map([
  ['Plus', '+'],
  ['Space', ' '],
  ['Up', 'ArrowUp'],
  ['Down', 'ArrowDown'],
  ['Left', 'ArrowLeft'],
  ['Right', 'ArrowRight'],
]);

/** With Alt or Shift, or in another script, a letter or digit key yields some other character. */
function keysOf({ key, code }: KeyboardEvent): string[] {
  const printed = /^[a-z\d]$/i.test(key) ? undefined : /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  return [key, printed ?? key].map((it) => it.toLowerCase());
}

export function matchesShortcut(event: KeyboardEvent, shortcut: string): boolean {
  const parts = shortcut.split('+');
  const name = parts.pop() ?? '';
  const key = (DOM_KEYS.get(name) ?? name).toLowerCase();
  // Many layouts need Shift to type a symbol.
  const isSymbol = /^[^a-z\d ]$/.test(key);
  return (
    keysOf(event).includes(key) &&
    hasPrimaryModifier(event) === parts.includes('CmdOrCtrl') &&
    event.altKey === parts.includes('Alt') &&
    (isSymbol || event.shiftKey === parts.includes('Shift'))
  );
}

const SHOWN_KEYS = new Map([
  ['CmdOrCtrl', IS_MAC ? '⌘' : 'Ctrl'],
  ['Shift', IS_MAC ? '⇧' : 'Shift'],
  ['Alt', IS_MAC ? '⌥' : 'Alt'],
  ['Plus', '+'],
  ['Escape', 'Esc'],
]);

export function shortcutLabel(shortcut: string): string {
  const keys = shortcut.split('+').map((key) => SHOWN_KEYS.get(key) ?? key);
  return keys.join(IS_MAC ? '' : '+');
}

/** Windows takes Ctrl+Alt for AltGr, with which many layouts type "@" or "#" on a digit key. */
function isTyping(event: KeyboardEvent): boolean {
  if (event.ctrlKey && event.altKey) return true;
  return !hasPrimaryModifier(event) && !/^F\d/.test(event.key);
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.isComposing) return;
  const takesKeys = focusedTextField() !== undefined || focusedElement() instanceof HTMLSelectElement;
  if (takesKeys && isTyping(event)) return;
  const bound = allCommands().filter((it) =>
    it.shortcuts?.some((shortcut) => matchesShortcut(event, shortcut)),
  );
  // With nothing to undo in the sheet, the browser would jump to the last text field and undo its typing.
  if (!takesKeys && bound.some(({ inText }) => inText === 'undo' || inText === 'redo'))
    event.preventDefault();
  const command = bound.find(isEnabled);
  if (!command || openDialogs.value > 0 || (command.inText && focusedTextField())) return;
  event.preventDefault();
  runFromAfar(command);
}

/** A view that handles a key itself calls `preventDefault`, which keeps the key from the commands. */
export function setUpShortcuts(): void {
  window.addEventListener('keydown', onKeyDown);
}
