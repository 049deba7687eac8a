import { requireNoErrors } from '../../core/export/export-problems';
import { summaryOf, type ExportReport } from '../../core/export/export-report';
import { selectOnly } from '../../core/history/selection';
import { noticesOf } from '../../core/ipc/outcome';
import type { Notice } from '../../core/notice';
import { fileNameOf, folderOf, resolvePath } from '../../core/paths';
import type { Progress } from '../../core/task';
import { shell } from '../bridge/shell';
import { ask } from '../controls/ask';
import { writeExport } from '../project/write-export';
import { isCancellation, messages, type MessageAction } from '../state/messages';
import { settler } from '../state/settler';
import { store } from '../state/store';
import { runTask } from '../state/tasks';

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
    const report = await runTask('Exporting', async (task) => {
      const { sheet } = await settler.whenSettled();
      task.signal?.throwIfAborted();
      // Progress is counted in pages, so for a single one the bar would stand still at nothing.
      const onProgress = (progress: Progress): void =>
        task.onProgress?.(progress.total > 1 ? progress : { ...progress, total: 0 });
      return writeExport({ sheet, ...(skipping && WITHOUT_ABSENT) }, { ...task, onProgress });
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
