import type { ProjectFile } from '../../core/ipc/engine-verbs';
import { noticesOf } from '../../core/notice';
import { fileNameOf } from '../../core/paths';
import {
  FILE_MESSAGE,
  SAVE_MESSAGE,
  type FileEngine,
  type ProjectState,
  type Prompts,
} from './project-state';

/** Follows the project file when something else changes it. */
export class FileFollower {
  constructor(
    private readonly project: ProjectState,
    private readonly engine: FileEngine,
    private readonly prompts: Prompts,
  ) {}

  /** Reloads the project if its file has changed, asking first when that would lose work. It never rejects. */
  check(): Promise<void> {
    return this.project.fileQueue(() => this.prompts.messages.attempt(() => this.#compareWithDisk()));
  }

  async #compareWithDisk(): Promise<void> {
    const { project, engine } = this;
    const { messages } = this.prompts;
    const known = project.file.value;
    if (!known) return;
    const name = fileNameOf(known.path);
    const stamp = await engine.call('stampProject', known.path);
    if (stamp === undefined)
      return this.#keepOnlyCopy(`${name} is no longer on disk. Save to write it again.`);
    try {
      const changed = stamp === known.stamp ? undefined : await engine.call('openProject', known.path);
      messages.dismiss(FILE_MESSAGE);
      project.isFileLost.value = false;
      if (!changed) return;
      if (project.hasOwnChanges.value && !(await this.#wantsReload(name)))
        return this.#keepMine(changed.file);
      project.show(changed, 'Reload project');
      messages.dismiss(SAVE_MESSAGE);
      messages.show({ kind: 'info', text: `${name} changed on disk and was reloaded.` });
    } catch (error) {
      const details = noticesOf(error).map(({ message }) => message);
      const text = `${name} has changed on disk and cannot be read. This window keeps its sheet.`;
      this.#keepOnlyCopy(text, details);
    }
  }

  /** The sheet in this window may now be the only good copy, so closing it has to ask. */
  #keepOnlyCopy(text: string, details?: readonly string[]): void {
    this.project.isFileLost.value = true;
    this.prompts.messages.show({ kind: 'warning', key: FILE_MESSAGE, text, details });
  }

  /** The next save replaces `file`, and no step of the history equals it. */
  #keepMine(file: ProjectFile): void {
    this.project.file.value = file;
    this.project.store.markSaved(undefined);
  }

  async #wantsReload(name: string): Promise<boolean> {
    const choice = await this.prompts.ask({
      heading: `${name} has changed on disk`,
      text: 'This window has unsaved changes. Reloading the file would lose them.',
      choices: ['Reload', 'Keep My Changes'],
      cancel: false,
    });
    return choice === 'Reload';
  }
}
