import { createSheet, FITTED_SETTINGS } from '../../core/model/sheet';
import { cleanSubclass } from '../../core/names/default-names';
import { counted, type Notice } from '../../core/notice';
import { fileNameOf, folderOf } from '../../core/paths';
import {
  addImport,
  applyRead,
  readImport,
  type ImportRequest,
  type ImportResult,
} from '../../core/pipeline/import-paths';
import { EMPTY_TABLE } from '../../core/sources/source-table';
import { engine } from '../state/engine';
import { messages } from '../state/messages';
import { store } from '../state/store';
import { runTask } from '../state/tasks';

function reportUnreadable(unreadable: readonly Notice[], restLoaded: boolean): void {
  const text = `${counted(unreadable.length, 'file')} could not be read.${restLoaded ? ' The rest were added.' : ''}`;
  messages.show({ kind: 'error', text, details: unreadable.map((notice) => notice.message) });
}

function reportOutcome({ unreadable, select }: ImportResult, { folders }: ImportRequest): void {
  if (unreadable.length > 0) reportUnreadable(unreadable, select.length > 0);
  else if (select.length === 0)
    messages.show({ kind: 'info', text: `There are no images in ${folders.join(', ')}.` });
}

/** Adds files and folders to the open sheet as one undo step. Cancelling changes nothing. */
export async function importSprites(request: ImportRequest): Promise<void> {
  const { openings } = store;
  const update = await runTask('Importing', (task) => readImport(store.sheet, request, engine, task));
  if (store.openings !== openings) return;
  store.updateTable((table) => applyRead(table, update));
  const result = addImport(store.draft, request);
  const added = result.sheet.sprites.length - store.sprites.length;
  if (result.select.length > 0) store.edit(`Add ${counted(added, 'sprite')}`, () => result);
  reportOutcome(result, request);
}

/** For the empty workspace: a new sheet that fits these images, named after their folder. */
export async function openImages(request: ImportRequest): Promise<void> {
  const name = cleanSubclass(fileNameOf(request.folders[0] ?? folderOf(request.files[0])));
  const sheet = createSheet({ ...FITTED_SETTINGS, ...(name && { name }) });
  store.open({ sheet, table: EMPTY_TABLE }, 'New sheet', true);
  const { history } = store;
  try {
    await importSprites(request);
  } finally {
    if (store.history === history) store.close();
  }
}
