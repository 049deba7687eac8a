import { batch } from '@preact/signals-core';
import { currentStep } from '../../core/history/history';
import { noticesOf } from '../../core/ipc/outcome';
import { fileNameOf } from '../../core/paths';
import { PROJECT_EXTENSION } from '../../core/project/project-path';
import { safeFileName } from '../../core/text/safe-file-name';
import { shell } from '../bridge/shell';
import { ask } from '../controls/ask';
import { engine, messages, settler, store } from '../state/window';
import { currentWork, isFileLost, projectFile } from './project-state';

/** The key of any message about the state of the project file, which a save or a reload makes untrue. */
export const FILE_MESSAGE = 'project-file';

let writing: Promise<unknown> = Promise.resolve();
const saves = new Set<Promise<boolean>>();

/** Resolves when no save is under way or asking a question, so that `projectFile` says what the app last wrote. */
export async function whenWritten(): Promise<void> {
  while (saves.size > 0) await Promise.allSettled(saves);
}

async function write(path: string, overwrite: boolean): Promise<void> {
  // If arranging fails, the work is saved as it is and arranged when it is opened.
  await settler.whenSettled().catch(() => undefined);
  const { id } = currentStep(store.history);
  const file = await engine.call('saveProject', { ...currentWork(), path, overwrite });
  batch(() => {
    projectFile.value = file;
    isFileLost.value = false;
    store.markSaved(id);
  });
  messages.dismiss(FILE_MESSAGE);
}

async function askToOverwrite(path: string): Promise<boolean> {
  const choice = await ask({
    heading: `${fileNameOf(path)} has changed on disk`,
    text: 'Saving over it would lose the changes that were made outside this window.',
    choices: ['Overwrite', 'Save As…'],
  });
  if (choice !== 'Overwrite') return choice !== undefined && saveAs();
  return saveTo(path, true);
}

async function writeOrExplain(path: string, overwrite: boolean): Promise<boolean> {
  const written = writing.then(() => write(path, overwrite));
  writing = written.catch(() => undefined);
  try {
    await written;
    return true;
  } catch (error) {
    const [first, ...more] = noticesOf(error);
    if (first.code === 'project-changed') return askToOverwrite(path);
    messages.show({
      kind: 'error',
      key: FILE_MESSAGE,
      text: first.message,
      details: more.map(({ message }) => message),
      actions: [{ label: 'Save As…', run: async (): Promise<void> => void (await saveAs()) }],
    });
    return false;
  }
}

function saveTo(path: string, overwrite: boolean = false): Promise<boolean> {
  const saving = writeOrExplain(path, overwrite).finally(() => saves.delete(saving));
  saves.add(saving);
  return saving;
}

/** Says whether the sheet was saved. */
export async function saveAs(): Promise<boolean> {
  const suggestion = projectFile.value?.path ?? safeFileName(store.sheet.name) + PROJECT_EXTENSION;
  const [path] = await shell.call('pick', { kind: 'save-project', suggestion });
  return path !== undefined && saveTo(path);
}

/** Says whether the sheet was saved. */
export function save(): Promise<boolean> {
  return projectFile.value ? saveTo(projectFile.value.path) : saveAs();
}
