import { signal } from '@preact/signals-core';
import type { Command } from '../commands/command';
import { store } from '../state/store';

export const PROPERTIES_TABS = [
  { id: 'details', content: 'Details' },
  { id: 'pivot', content: 'Pivot' },
  { id: 'nine-slice', content: 'Nine-slice' },
] as const;
export type PropertiesTab = (typeof PROPERTIES_TABS)[number]['id'];

export const propertiesTab = signal<PropertiesTab>('details');

function showTab(tab: PropertiesTab, label: string): Command {
  return {
    id: `properties.${tab}`,
    label,
    enabled: (): boolean => store.selection.ids.size === 1,
    run: (): void => void (propertiesTab.value = tab),
  };
}

export const PROPERTIES_COMMANDS: readonly Command[] = [
  showTab('pivot', 'Edit Pivot'),
  showTab('nine-slice', 'Edit Nine-slice Borders'),
];
