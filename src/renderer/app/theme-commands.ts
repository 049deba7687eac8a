import { always, type Command } from '../commands/command';
import { theme } from '../state/preferences';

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
