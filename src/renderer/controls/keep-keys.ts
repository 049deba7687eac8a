import { focusedTextField } from '../state/focus';

/** For a view that edits something else, where Delete and the arrow keys must not remove or nudge sprites. */
export function keepKeysFromSheet(event: KeyboardEvent): void {
  if (event.key.startsWith('Arrow')) event.stopPropagation();
  if ((event.key === 'Delete' || event.key === 'Backspace') && !focusedTextField()) event.preventDefault();
}
