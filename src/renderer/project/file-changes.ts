import type { ProjectFile } from '../../core/ipc/engine-verbs';
import { noticesOf } from '../../core/ipc/outcome';
import { fileNameOf } from '../../core/paths';
import { ask } from '../controls/ask';
import { engine, messages, store } from '../state/window';
import { showProject } from './open-project';
import { hasUnsavedChanges, isFileLost, projectFile } from './project-state';
import { FILE_MESSAGE, whenWritten } from './save-project';

let checking = Promise.resolve();

/** The sheet in this window may now be the only good copy, so closing it has to ask. */
function keepOnlyCopy(text: string, details?: readonly string[]): void {
  isFileLost.value = true;
  messages.show({ kind: 'warning', key: FILE_MESSAGE, text, details });
}

/** The next save replaces `file`, and no step of the history equals it. */
function keepMine(file: ProjectFile): void {
  projectFile.value = file;
  store.markSaved(undefined);
}

async function wantsReload(name: string): Promise<boolean> {
  const choice = await ask({
    heading: `${name} has changed on disk`,
    text: 'This window has unsaved changes. Reloading the file would lose them.',
    choices: ['Reload', 'Keep My Changes'],
    cancel: false,
  });
  return choice === 'Reload';
}

async function check(): Promise<void> {
  await whenWritten();
  const known = projectFile.value;
  if (!known) return;
  const name = fileNameOf(known.path);
  const stamp = await engine.call('stampProject', known.path);
  if (projectFile.value !== known) return check();
  if (stamp === undefined) return keepOnlyCopy(`${name} is no longer on disk. Save to write it again.`);
  try {
    const project = stamp === known.stamp ? undefined : await engine.call('openProject', known.path);
    messages.dismiss(FILE_MESSAGE);
    isFileLost.value = false;
    if (!project) return;
    if (hasUnsavedChanges.value && !(await wantsReload(name))) return keepMine(project.file);
    showProject(project, 'Reload project');
    messages.show({ kind: 'info', text: `${name} changed on disk and was reloaded.` });
  } catch (error) {
    const details = noticesOf(error).map(({ message }) => message);
    keepOnlyCopy(`${name} has changed on disk and cannot be read. This window keeps its sheet.`, details);
  }
}

/** Reloads the project if its file has changed, asking first when that would lose work. */
export function checkProjectFile(): void {
  checking = checking.then(() => messages.attempt(check));
}
