import { requireNoErrors } from '../../core/export/export-problems';
import { summaryOf, type ExportReport } from '../../core/export/export-report';
import { selectOnly } from '../../core/history/selection';
import type { ExportJob } from '../../core/ipc/engine-verbs';
import { outputFoldersOf } from '../../core/export/sheet-targets';
import { counted, noticesOf, type Notice } from '../../core/notice';
import { fileNameOf, folderOf, resolvePath } from '../../core/paths';
import type { Progress, TaskOptions } from '../../core/task';
import { unlessCancelled } from '../../core/unless-cancelled';
import type { DriftCheck } from '../project/drift';
import type { FileEngine, ProjectState, Prompts } from '../project/project-state';
import { isCancellation, type MessageAction } from '../state/messages';
import type { Tasks } from '../state/tasks';
import { areAllInTheWay, listed, mayReplace, showReplaced } from './files-in-the-way';

const RESULT_KEY = 'export';
const WITHOUT_ABSENT = { skipMissing: true, skipBad: true } as const;

export type ExportOutcome = 'done' | 'failed' | 'cancelled';

/** What the user has agreed to, for one export. */
type Leave = Omit<ExportJob, 'project'>;

interface ExportHost extends Pick<Prompts, 'messages' | 'ask'> {
  readonly tasks: Tasks;
  readonly drift: DriftCheck;
  readonly reveal: (path: string) => Promise<void>;
}

function areAllAboutAbsentSources(errors: readonly Notice[]): boolean {
  try {
    requireNoErrors(errors, WITHOUT_ABSENT);
    return true;
  } catch {
    return false;
  }
}

/** Exports every target, asks what has to be asked, and shows how it went. */
export class Exporter {
  constructor(
    private readonly project: ProjectState,
    private readonly engine: FileEngine,
    private readonly host: ExportHost,
  ) {}

  /** An `unasked` export leaves out no sprite and replaces nobody's file, and is silent when it changes nothing. */
  run({ unasked = false }: { unasked?: boolean } = {}): Promise<ExportOutcome> {
    if (!unasked) this.host.messages.dismiss(RESULT_KEY);
    return this.#attempt(unasked, {});
  }

  async #attempt(unasked: boolean, leave: Leave): Promise<ExportOutcome> {
    try {
      const report = await this.host.tasks.run('Exporting', (task) => this.#write(leave, task));
      if (unasked && report.written.length + report.removed.length === 0) this.#clearFailure();
      else this.#showReport(report);
      return 'done';
    } catch (error) {
      if (isCancellation(error)) return 'cancelled';
      const errors = noticesOf(error).filter(({ severity }) => severity === 'error');
      if (!unasked && !leave.skipMissing && areAllAboutAbsentSources(errors)) {
        return (await this.#wantsToSkip(errors))
          ? this.#attempt(false, { ...leave, ...WITHOUT_ABSENT })
          : 'cancelled';
      }
      if (!unasked && !leave.force && areAllInTheWay(errors)) {
        return (await mayReplace(errors, this.host.ask))
          ? this.#attempt(false, { ...leave, force: true })
          : 'cancelled';
      }
      this.#showErrors(errors, unasked);
      return 'failed';
    }
  }

  async #write(leave: Leave, task: TaskOptions): Promise<ExportReport> {
    const { store, settler } = this.project;
    do {
      await unlessCancelled(settler.whenSettled(), task.signal);
      await unlessCancelled(this.host.drift.whenChecked(), task.signal);
    } while (!settler.isSettled);
    const { project } = store;
    await this.#confirmOutputs(outputFoldersOf(project.targets));
    // Progress is counted in pages, so for a single one the bar would stand still at nothing.
    const onProgress = (progress: Progress): void =>
      task.onProgress?.(progress.total > 1 ? progress : { ...progress, total: 0 });
    return this.engine.call('export', { project, ...leave }, { ...task, onProgress });
  }

  /** Asks about any folder that only the project has named. A no rejects as a cancellation does. */
  async #confirmOutputs(folders: readonly string[]): Promise<void> {
    const unconfirmed = await this.engine.call('unconfirmedOutputs', folders);
    if (unconfirmed.length === 0) return;
    const choice = await this.host.ask({
      heading: 'Export outside the project’s folder?',
      text: 'This project writes its files here. Allow it only if you expect that.',
      details: unconfirmed,
      choices: ['Allow'],
    });
    if (!choice) throw new DOMException('The export was not allowed.', 'AbortError');
    await this.engine.call('confirmOutputs', folders);
  }

  async #wantsToSkip(errors: readonly Notice[]): Promise<boolean> {
    const choice = await this.host.ask({
      heading: 'Export without the missing sprites?',
      text: 'The game will not find their frames. They stay in the project, where you can relink them.',
      details: listed(errors.map(({ message }) => message)),
      choices: ['Export Without Them'],
    });
    return choice !== undefined;
  }

  #showReport({ atlases, notices: all }: ExportReport): void {
    const { messages, reveal } = this.host;
    const notices = showReplaced(all, messages);
    const [first] = atlases;
    const several = atlases.length > 1;
    const image = resolvePath(folderOf(first.path), `./${first.pages[0].image}`);
    messages.show({
      key: RESULT_KEY,
      kind: notices.some(({ severity }) => severity === 'warning') ? 'warning' : 'success',
      text: several
        ? `Exported ${counted(atlases.length, 'atlas', 'atlases')}.`
        : `Exported ${fileNameOf(first.path)}: ${summaryOf(first)}`,
      details: [
        ...(several ? atlases.map((atlas) => `${fileNameOf(atlas.path)}: ${summaryOf(atlas)}`) : []),
        ...notices.map(({ message }) => message),
      ],
      actions: [{ label: 'Show Folder', run: (): Promise<void> => reveal(image) }],
    });
  }

  #showErrors(errors: readonly Notice[], unasked: boolean): void {
    const [first, ...rest] = errors.map(({ message }) => message);
    const ids = errors.flatMap(({ spriteIds = [] }) => spriteIds);
    const actions: MessageAction[] = [];
    if (ids.length > 0)
      actions.push({ label: 'Select Sprites', run: (): void => this.project.store.select(selectOnly(ids)) });
    if (unasked && areAllInTheWay(errors))
      actions.push({ label: 'Replace…', run: async (): Promise<void> => void (await this.run()) });
    const text = `Nothing was exported. ${first}`;
    this.host.messages.show({ key: RESULT_KEY, kind: 'error', text, details: rest, actions });
  }

  #clearFailure(): void {
    const { messages } = this.host;
    if (messages.list.some(({ key, kind }) => key === RESULT_KEY && kind === 'error'))
      messages.dismiss(RESULT_KEY);
  }
}
