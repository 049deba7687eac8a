import { signal } from '@preact/signals-core';

/** The projects that were last opened or saved, the latest first. */
export const recentFiles = signal<readonly string[]>([]);
