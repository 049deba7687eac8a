import { effect } from '@preact/signals-core';
import type { OpenRequest, Startup } from '../../core/ipc/shell-verbs';
import { shell } from '../bridge/shell';
import { hasTypedText } from '../state/focus';
import { messages, store } from '../state/window';
import { keepBackup, offerBackups } from './backup';
import { closeAfterAsking } from './close-project';
import { openHere } from './open-project';
import { recentFiles } from './project-commands';
import { hasUnsavedChanges, isOpening, projectFile, projectTitle } from './project-state';
import { followDisk } from './watching';

/** The main process needs it for the title, the question on closing, and which window is free. */
function reportDocument(): void {
  let reported = false;
  effect(() => {
    const document = store.isOpen
      ? {
          title: projectTitle.value,
          path: projectFile.value?.path,
          modified: hasUnsavedChanges.value || hasTypedText.value,
        }
      : null;
    // The first run says nothing new, and could cross a request that is on its way here.
    if (!isOpening.value && reported) void messages.attempt(() => shell.call('setDocument', document));
    reported = true;
  });
}

export function setUpProject({ open, recent, backups, sampleFolder }: Startup): void {
  const carryOut = (request: OpenRequest): Promise<void> =>
    messages.attempt(() => openHere(request, sampleFolder));
  recentFiles.value = recent;
  shell.on('recent', (paths) => (recentFiles.value = paths));
  shell.on('open', (request) => void carryOut(request));
  shell.on('closeRequested', () => void messages.attempt(() => closeAfterAsking('close')));
  reportDocument();
  keepBackup();
  followDisk();
  void messages.attempt(async () => {
    if (open) await carryOut(open);
    await offerBackups(backups);
  });
}
