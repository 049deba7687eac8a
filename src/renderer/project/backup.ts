import { computed, effect } from '@preact/signals-core';
import { noticesOf } from '../../core/ipc/outcome';
import type { BackupOffer } from '../../core/ipc/shell-verbs';
import { shell } from '../bridge/shell';
import { ask } from '../controls/ask';
import { engine, messages, store } from '../state/window';
import { currentWork, hasUnsavedChanges, projectFile } from './project-state';

/** Counted from the first change, not the last, so that steady editing cannot put the backup off. */
const DELAY_MS = 600;
const RETRY_MS = 5000;
const FAILURE_MESSAGE = 'backup-failed';

/** Keeps a copy of unsaved work in the user's data folder, and removes it once there is none. */
export function keepBackup(): void {
  const unsavedSheet = computed(() => (hasUnsavedChanges.value ? store.sheet : undefined));
  let timer: ReturnType<typeof setTimeout> | undefined;
  let mayExist = false;
  let failing = false;

  function schedule(delay: number): void {
    timer ??= setTimeout(() => void update(), delay);
  }

  async function update(): Promise<void> {
    timer = undefined;
    try {
      await engine.call('backUp', hasUnsavedChanges.value ? currentWork() : null);
      failing = false;
      messages.dismiss(FAILURE_MESSAGE);
    } catch (error) {
      const [{ code, message }] = noticesOf(error);
      if (code === 'engine-stopped') return schedule(DELAY_MS);
      const text = `Your unsaved work could not be backed up, so save it soon. ${message}`;
      if (!failing) messages.show({ kind: 'warning', key: FAILURE_MESSAGE, text });
      failing = true;
      setTimeout(() => schedule(0), RETRY_MS);
    }
  }

  effect(() => {
    void projectFile.value;
    if (unsavedSheet.value) {
      mayExist = true;
      schedule(DELAY_MS);
    } else if (mayExist) {
      mayExist = false;
      clearTimeout(timer);
      timer = undefined;
      schedule(0);
    }
  });
}

/** A backup that gets no answer is offered again at the next start. */
export async function offerBackups(offers: readonly BackupOffer[]): Promise<void> {
  for (const { id, name, projectPath, savedAt } of offers) {
    const when = new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
    const choice = await ask({
      heading: `Restore unsaved work on “${name}”?`,
      text: `Spritey ended before it was saved. The last change was on ${when}.`,
      details: projectPath ? [projectPath] : undefined,
      choices: ['Discard', 'Restore'],
      cancel: 'Not Now',
    });
    if (choice === 'Restore') await shell.call('open', { kind: 'backup', id });
    if (choice === 'Discard') await shell.call('discardBackup', id);
  }
}
