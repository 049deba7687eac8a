import { effect } from '@preact/signals-core';
import type { BackupOffer, OpenRequest, Startup } from '../../core/ipc/shell-verbs';
import { shell } from '../bridge/shell';
import { ask } from '../controls/ask';
import { hasTypedText } from '../state/focus';
import { engine, messages, store } from '../state/window';
import { keepBackup } from './backup';
import { openHere } from './open-project';
import { recentFiles } from './project-commands';
import { followDisk } from './watching';
import { closeAfterAsking, diskNews, drift, project } from './window-project';

/** The main process needs it for the title, the question on closing, and which window is free. */
function reportDocument(): void {
  let reported = false;
  effect(() => {
    const document = store.isOpen
      ? {
          title: project.title.value,
          path: project.file.value?.path,
          modified: project.hasUnsavedChanges.value || hasTypedText.value,
        }
      : null;
    // The first run says nothing new, and could cross a request that is on its way here.
    if (!project.isOpening.value && reported)
      void messages.attempt(() => shell.call('setDocument', document));
    reported = true;
  });
}

/** A backup that gets no answer is offered again at the next start. */
async function offerBackups(offers: readonly BackupOffer[]): Promise<void> {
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

export function setUpProject({ open, recent, backups, sampleFolder }: Startup): void {
  const carryOut = (request: OpenRequest): Promise<void> =>
    messages.attempt(() => openHere(request, sampleFolder));
  recentFiles.value = recent;
  shell.on('recent', (paths) => (recentFiles.value = paths));
  shell.on('open', (request) => void carryOut(request));
  shell.on('closeRequested', () => void messages.attempt(() => closeAfterAsking('close')));
  reportDocument();
  keepBackup(project, engine, messages);
  followDisk();
  drift.start();
  diskNews.start();
  void messages.attempt(async () => {
    if (open) await carryOut(open);
    await offerBackups(backups);
  });
}
