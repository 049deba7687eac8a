import { signal } from '@preact/signals-core';
import type { Preferences } from '../../core/ipc/preferences';
import { shell } from '../bridge/shell';
import { messages } from './window';

const stored = signal<Preferences>({ theme: 'system', view: {} });

export function setUpPreferences(initial: Preferences): void {
  stored.value = initial;
  // Only the theme follows other windows at once; panes that jumped about would be a nuisance.
  shell.on('preferences', ({ theme }) => (stored.value = { ...stored.value, theme }));
}

function persist(change: Partial<Preferences>): void {
  void messages.attempt(() => shell.call('setPreferences', change));
}

export const theme = {
  get value(): Preferences['theme'] {
    return stored.value.theme;
  },
  set value(next: Preferences['theme']) {
    stored.value = { ...stored.value, theme: next };
    persist({ theme: next });
  },
};

/** A signal that the next start remembers: a pane's size, a view toggle. */
export function preference<T extends string | number | boolean>(key: string, fallback: T): { value: T } {
  const own = signal<T | undefined>(undefined);
  return {
    get value(): T {
      const value = own.value ?? stored.value.view[key];
      return typeof value === typeof fallback ? (value as T) : fallback;
    },
    set value(next: T) {
      own.value = next;
      persist({ view: { [key]: next } });
    },
  };
}
