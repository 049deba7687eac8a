import { EMPTY_TABLE } from '../../core/sources/source-table';
import { engine } from '../state/engine';
import { messages } from '../state/messages';
import { store } from '../state/store';
import { runTask } from '../state/tasks';

/** For the empty workspace: a new sheet with the frames of an atlas where they were. */
export async function openAtlas(path: string): Promise<void> {
  const { sheet, notices } = await runTask('Opening the atlas', (task) =>
    engine.call('openAtlas', path, task),
  );
  store.open({ sheet, table: EMPTY_TABLE }, 'Open atlas', true);
  messages.report(notices);
}
