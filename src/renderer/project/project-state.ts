import { computed, signal } from '@preact/signals-core';
import { isModified } from '../../core/history/history';
import type { ProjectFile, Work } from '../../core/ipc/engine-verbs';
import { fileNameOf, withoutExtension } from '../../core/paths';
import { store } from '../state/window';

/** Undefined for an untitled sheet and on the empty workspace. */
export const projectFile = signal<ProjectFile | undefined>(undefined);

/** True while an open request is under way, when the window is neither empty nor showing its project. */
export const isOpening = signal(false);

/** True while the project's file is gone or damaged. */
export const isFileLost = signal(false);

export const hasUnsavedChanges = computed(
  () => store.isOpen && (isModified(store.history) || isFileLost.value),
);

export const projectTitle = computed(() =>
  projectFile.value ? withoutExtension(fileNameOf(projectFile.value.path)) : store.sheet.name,
);

/** What a save or a backup writes. */
export function currentWork(): Work {
  const fingerprints = new Map<string, string>();
  for (const [path, { fingerprint }] of store.table.sources)
    if (fingerprint) fingerprints.set(path, fingerprint);
  return { sheet: store.sheet, fingerprints, file: projectFile.value };
}
