// What the user is asked before an export writes over files that are not Spritey's, and told afterwards.
import { counted, type Notice } from '../../core/notice';
import { fileNameOf } from '../../core/paths';
import type { Prompts } from '../project/project-state';
import type { Messages } from '../state/messages';

export const MOST_LISTED = 20;

/** As many lines as a question has room for. */
export function listed(lines: readonly string[]): string[] {
  const rest = lines.length - MOST_LISTED;
  return [...lines.slice(0, MOST_LISTED), ...(rest > 0 ? [`and ${rest} more`] : [])];
}

/** Whether `force` would get past these errors. */
export function areAllInTheWay(errors: readonly Notice[]): boolean {
  return errors.every(({ code }) => code === 'foreign-file' || code === 'cannot-merge');
}

export async function mayReplace(errors: readonly Notice[], ask: Prompts['ask']): Promise<boolean> {
  const [{ path }] = errors;
  const one = errors.length === 1 && path !== undefined;
  const choice = await ask({
    heading: `Replace ${one ? fileNameOf(path) : counted(errors.length, 'file')}?`,
    text: 'The export would write over something that is not Spritey’s. It would be lost, and Undo does not bring it back.',
    details: listed(errors.map(({ code, path, message }) => (code === 'foreign-file' && path) || message)),
    choices: ['Replace'],
    risky: true,
  });
  return choice !== undefined;
}

/** Notes on replaced files get a message of their own, which the next export does not take away. Gives the others. */
export function showReplaced(notices: readonly Notice[], messages: Messages): Notice[] {
  const details = notices.filter(({ code }) => code === 'file-replaced').map(({ message }) => message);
  if (details.length === 1) messages.show({ kind: 'info', lasting: true, text: details[0] });
  if (details.length > 1) {
    const text = `The export wrote over ${counted(details.length, 'file')} that had other content.`;
    messages.show({ kind: 'info', lasting: true, key: details.join(), text, details });
  }
  return notices.filter(({ code }) => code !== 'file-replaced');
}
