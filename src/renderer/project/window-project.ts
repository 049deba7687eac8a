// The window's project. It is wired apart from `state/window.ts` because it asks in dialogs, which read that state.
import { shell } from '../bridge/shell';
import { ask } from '../controls/ask';
import { commitTypedText } from '../state/focus';
import { engine, messages, settler, store } from '../state/window';
import { DiskNews } from './disk-news';
import { DriftCheck } from './drift';
import { FileFollower } from './file-changes';
import { ProjectState, type Prompts } from './project-state';
import { ProjectSaver } from './save-project';
import { SheetViews } from './sheet-views';

const prompts: Prompts = {
  messages,
  ask,
  pickSavePath: async (suggestion): Promise<string | undefined> =>
    (await shell.call('pick', { kind: 'save-project', suggestion }))[0],
};

export const project = new ProjectState(store, settler);
export const saver = new ProjectSaver(project, engine, prompts);
export const fileFollower = new FileFollower(project, engine, prompts);
export const drift = new DriftCheck(project, engine, messages);
export const diskNews = new DiskNews(project, messages);
export const sheetViews = new SheetViews(project);

let closing = false;

/** Closes the window, or only its sheet, once any unsaved work is saved or given up. */
export async function closeAfterAsking(verb: 'close' | 'closeSheet'): Promise<void> {
  if (closing) return;
  closing = true;
  let agreed = false;
  try {
    commitTypedText();
    agreed = await saver.mayClose();
  } finally {
    closing = false;
    await shell.call(agreed ? verb : 'keepOpen');
  }
}
