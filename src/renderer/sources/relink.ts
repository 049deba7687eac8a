import { namingLosses } from '../../core/edits/losses';
import { relink, replaceImage } from '../../core/edits/sources';
import { InputError } from '../../core/notice';
import { fileNameOf } from '../../core/paths';
import { applyRead } from '../../core/pipeline/import-paths';
import { unreadableNotice } from '../../core/problems/source-problems';
import { measureOf } from '../../core/sources/image-request';
import { invalidate } from '../../core/sources/table-updates';
import { shell } from '../bridge/shell';
import { engine, store } from '../state/window';

/** Asks for an image and reads it, so that a bad one is refused before the sheet changes. */
async function pickReadableImage(insteadOf: string): Promise<string | undefined> {
  const [path] = await shell.call('pick', { kind: 'image', suggestion: fileNameOf(insteadOf) });
  if (path === undefined) return undefined;
  const update = await engine.read([path], measureOf(store.sheet.packing));
  store.updateTable((table) => applyRead(table, update));
  if (store.table.sources.get(path)?.status !== 'ok')
    throw new InputError([unreadableNotice(path, store.table)]);
  return path;
}

export async function relinkFile(source: string): Promise<void> {
  const path = await pickReadableImage(source);
  if (path !== undefined)
    store.edit(
      'Relink file',
      namingLosses((sheet) => relink(sheet, source, path)),
    );
}

export async function relinkFolder(folder: string): Promise<void> {
  const [path] = await shell.call('pick', { kind: 'folder' });
  if (path === undefined) return;
  store.updateTable((table) => invalidate(table, [path]));
  store.edit(
    'Relink folder',
    namingLosses((sheet) => relink(sheet, folder, path)),
  );
}

export async function replaceSpriteImage(id: string, source: string): Promise<void> {
  const path = await pickReadableImage(source);
  if (path !== undefined) store.edit('Replace image', (sheet) => replaceImage(sheet, store.table, id, path));
}
