import { type Command, always } from '../commands/command';
import { theme } from '../state/preferences';

/** The panes in the order of the window, each with what takes the focus in it: the first of these that it has. */
const PANES = {
  'sp-tree': ['[role=tree]'],
  'sp-canvas': ['[role=application]'],
  'sp-toasts': ['button'],
  'sp-panels': ['[role=listbox]', '[role=tab][tabindex="0"]'],
  'sp-toolbox': ['.tools > button'],
  'sp-properties': ['[role=tab][tabindex="0"]'],
  'sp-packing-pane': ['input'],
} as const;

type Pane = keyof typeof PANES;

/** Looks inside components too. */
function find(within: ParentNode, selector: string): HTMLElement | undefined {
  let found = within.querySelector<HTMLElement>(selector) ?? undefined;
  for (const { shadowRoot } of within.querySelectorAll('*'))
    if (shadowRoot) found ??= find(shadowRoot, selector);
  return found;
}

function windowRoot(): ShadowRoot | null | undefined {
  return document.querySelector('sp-app')?.shadowRoot;
}

/** False when the pane has nothing to take it. */
export function focusPane(pane: Pane): boolean {
  const root = windowRoot()?.querySelector(pane)?.shadowRoot;
  const [target] = root ? PANES[pane].flatMap((selector) => find(root, selector) ?? []) : [];
  target?.focus();
  return target !== undefined;
}

function cycle(panes: readonly Pane[]): void {
  const next = panes.findIndex((pane) => pane === windowRoot()?.activeElement?.localName) + 1;
  [...panes.slice(next), ...panes.slice(0, next)].some(focusPane);
}

const ORDER = Object.keys(PANES) as Pane[];

export const PANE_COMMANDS: readonly Command[] = [
  { id: 'view.next-pane', label: 'Next Pane', shortcuts: ['F6'], run: (): void => cycle(ORDER) },
  {
    id: 'view.previous-pane',
    label: 'Previous Pane',
    shortcuts: ['Shift+F6'],
    run: (): void => cycle(ORDER.toReversed()),
  },
];

const THEMES = [
  ['system', 'System Theme'],
  ['light', 'Light Theme'],
  ['dark', 'Dark Theme'],
] as const;

export const THEME_COMMANDS: readonly Command[] = THEMES.map(([name, label]) => ({
  id: `theme.${name}`,
  label,
  enabled: always,
  checked: (): boolean => theme.value === name,
  run: (): void => void (theme.value = name),
}));
