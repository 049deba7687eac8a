import { requireNoErrors } from '../../core/export/export-problems';
import { summaryOf, type ExportReport } from '../../core/export/export-report';
import { selectOnly } from '../../core/history/selection';
import type { ExportJob } from '../../core/ipc/engine-verbs';
import { outputFoldersOf } from '../../core/model/export-target';
import { noticesOf, type Notice } from '../../core/notice';
import { fileNameOf, folderOf, resolvePath } from '../../core/paths';
import type { Progress, TaskOptions } from '../../core/task';
import { shell } from '../bridge/shell';
import { ask } from '../controls/ask';
import { isCancellation, type MessageAction } from '../state/messages';
import { engine, messages, settler, store, tasks } from '../state/window';

const RESULT_KEY = 'export';
const WITHOUT_ABSENT = { skipMissing: true, skipBad: true } as const;
const MOST_LISTED = 20;

export type ExportOutcome = 'done' | 'failed' | 'cancelled';

function showReport({ atlases, notices }: ExportReport): void {
  const [first] = atlases;
  const several = atlases.length > 1;
  const image = resolvePath(folderOf(first.path), `./${first.pages[0].image}`);
  messages.show({
    key: RESULT_KEY,
    kind: notices.some(({ severity }) => severity === 'warning') ? 'warning' : 'success',
    text: several
      ? `Exported ${atlases.length} atlases.`
      : `Exported ${fileNameOf(first.path)}: ${summaryOf(first)}`,
    details: [
      ...(several ? atlases.map((atlas) => `${fileNameOf(atlas.path)}: ${summaryOf(atlas)}`) : []),
      ...notices.map(({ message }) => message),
    ],
    actions: [{ label: 'Show Folder', run: (): Promise<void> => shell.call('reveal', image) }],
  });
}

function areAllAboutAbsentSources(errors: readonly Notice[]): boolean {
  try {
    requireNoErrors(errors, WITHOUT_ABSENT);
    return true;
  } catch {
    return false;
  }
}

function showErrors(errors: readonly Notice[]): void {
  const [first, ...rest] = errors.map(({ message }) => message);
  const ids = errors.flatMap(({ spriteIds = [] }) => spriteIds);
  const select: MessageAction = { label: 'Select Sprites', run: (): void => store.select(selectOnly(ids)) };
  const text = `Nothing was exported. ${first}`;
  messages.show({
    key: RESULT_KEY,
    kind: 'error',
    text,
    details: rest,
    actions: ids.length > 0 ? [select] : [],
  });
}

async function wantsToSkip(errors: readonly Notice[]): Promise<boolean> {
  const rest = errors.length - MOST_LISTED;
  const choice = await ask({
    heading: 'Export without the missing sprites?',
    text: 'The game will not find their frames. They stay in the project, where you can relink them.',
    details: [
      ...errors.slice(0, MOST_LISTED).map(({ message }) => message),
      ...(rest > 0 ? [`and ${rest} more`] : []),
    ],
    choices: ['Export Without Them'],
  });
  return choice !== undefined;
}

async function attempt(unasked: boolean, skipping: boolean): Promise<ExportOutcome> {
  try {
    const report = await tasks.run('Exporting', async (task) => {
      await settler.whenSettled();
      const { project } = store;
      task.signal?.throwIfAborted();
      // Progress is counted in pages, so for a single one the bar would stand still at nothing.
      const onProgress = (progress: Progress): void =>
        task.onProgress?.(progress.total > 1 ? progress : { ...progress, total: 0 });
      return writeExport({ project, ...(skipping && WITHOUT_ABSENT) }, { ...task, onProgress });
    });
    if (unasked && report.written.length + report.removed.length === 0) clearFailure();
    else showReport(report);
    return 'done';
  } catch (error) {
    if (isCancellation(error)) return 'cancelled';
    const errors = noticesOf(error).filter(({ severity }) => severity === 'error');
    if (!unasked && !skipping && areAllAboutAbsentSources(errors)) {
      return (await wantsToSkip(errors)) ? attempt(unasked, true) : 'cancelled';
    }
    showErrors(errors);
    return 'failed';
  }
}

function clearFailure(): void {
  if (messages.list.some(({ key, kind }) => key === RESULT_KEY && kind === 'error'))
    messages.dismiss(RESULT_KEY);
}

/** Exports every target and shows how it went. An `unasked` export is silent when it changes no file. */
export function runExport({ unasked = false }: { unasked?: boolean } = {}): Promise<ExportOutcome> {
  if (!unasked) messages.dismiss(RESULT_KEY);
  return attempt(unasked, false);
}

async function confirmOutputs({ project }: ExportJob): Promise<void> {
  const folders = outputFoldersOf(project.targets);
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
 * Writes every target of the job's project, after asking about any folder that only the project has named.
 * A no rejects as a cancellation does.
 */
async function writeExport(job: ExportJob, task?: TaskOptions): Promise<ExportReport> {
  await confirmOutputs(job);
  return engine.call('export', job, task);
}
