import type { ExportReport } from '../../core/export/export-report';
import type { ExportJob } from '../../core/ipc/engine-verbs';
import { outputFoldersOf } from '../../core/ipc/output-folders';
import type { TaskOptions } from '../../core/task';
import { ask } from '../controls/ask';
import { engine } from '../state/engine';

async function confirmOutputs({ sheet }: ExportJob): Promise<void> {
  const folders = outputFoldersOf(sheet);
  const unconfirmed = await engine.call('unconfirmedOutputs', folders);
  if (unconfirmed.length === 0) return;
  const choice = await ask({
    heading: 'Export outside the project’s folder?',
    text: 'This project writes its files here. Allow it only if you expect that.',
    details: unconfirmed,
    choices: ['Allow'],
  });
  if (!choice) throw new DOMException('The export was not allowed.', 'AbortError');
  await engine.call('confirmOutputs', folders);
}

/**
 * Writes every target of the job's sheet, after asking about any folder that only the project has named.
 * A no rejects as a cancellation does.
 */
export async function writeExport(job: ExportJob, task?: TaskOptions): Promise<ExportReport> {
  await confirmOutputs(job);
  return engine.call('export', job, task);
}
