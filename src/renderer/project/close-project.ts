import { shell } from '../bridge/shell';
import { ask } from '../controls/ask';
import { commitTypedText } from '../state/focus';
import { hasUnsavedChanges, projectTitle } from './project-state';
import { save, whenWritten } from './save-project';

let closing = false;

async function mayClose(): Promise<boolean> {
  commitTypedText();
  await whenWritten();
  while (hasUnsavedChanges.value) {
    const choice = await ask({
      heading: `Save the changes to “${projectTitle.value}”?`,
      text: 'They will be lost unless you save them.',
      choices: ["Don't Save", 'Save'],
    });
    if (choice !== 'Save') return choice !== undefined;
    if (!(await save())) return false;
  }
  return true;
}

/** Closes the window, or only its sheet, once any unsaved work is saved or given up. */
export async function closeAfterAsking(verb: 'close' | 'closeSheet'): Promise<void> {
  if (closing) return;
  closing = true;
  let agreed = false;
  try {
    agreed = await mayClose();
  } finally {
    closing = false;
    await shell.call(agreed ? verb : 'keepOpen');
  }
}
