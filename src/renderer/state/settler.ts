import { effect, signal, untracked } from '@preact/signals-core';
import { sameData } from '../../core/data/same-data';
import { planLayout } from '../../core/layout/layout-plan';
import type { Notice } from '../../core/notice';
import type { PackJob, PackResult } from '../../core/packing/pack-job';
import type { EnginePort } from '../../core/pipeline/engine-port';
import { settleLive, type LiveDraft } from '../../core/pipeline/settle';
import { contentProblems, findProblems } from '../../core/problems/find-problems';
import { isSameDraft, type Draft } from '../../core/resolve/draft';
import type { ResolvedSheet } from '../../core/resolve/resolved-sheet';
import type { SourceUpdate } from '../../core/sources/source-table';
import { invalidateAll } from '../../core/sources/table-updates';
import type { TaskOptions } from '../../core/task';
import { isCancellation, type Messages } from './messages';
import type { Store } from './store';
import type { Scheduler, Tasks } from './tasks';

/** A file that kills the engine whenever it is read must not have it restarted for ever. */
const MOST_RETRIES = 2;

interface SettlerEngine extends EnginePort {
  on(name: 'restarted', listener: () => void): void;
}

/** Where the settler reports, and how it gives way. */
interface SettlerHost {
  readonly messages: Messages;
  readonly tasks: Tasks;
  readonly scheduler: Scheduler;
}

/** Keeps the store's draft in line with the disk and the packer, in the background. */
export class Settler {
  readonly #settled = signal<ResolvedSheet | undefined>(undefined);
  #run?: Promise<void>;
  #attempt = new AbortController();
  #packing?: PackJob;
  #failures = 0;

  constructor(
    private readonly store: Store,
    private readonly engine: SettlerEngine,
    private readonly host: SettlerHost,
  ) {}

  /** A signal: true once everything is read and placed. */
  get isSettled(): boolean {
    const settled = this.#settled.value;
    return !this.store.isOpen || (settled !== undefined && isSameDraft(settled, this.store.draft));
  }

  /** A signal: the latest draft in which everything was read and placed. */
  get lastSettled(): ResolvedSheet | undefined {
    return this.#settled.value;
  }

  start(): void {
    effect(() => {
      void this.store.openings;
      this.#attempt.abort();
      this.#failures = 0;
      this.#settled.value = undefined;
    });
    effect(() => {
      void this.store.draft;
      untracked(() => this.#wake());
    });
    this.engine.on('restarted', () => this.store.updateTable(invalidateAll));
  }

  /** Save and Export wait for this. It rejects when the engine fails. */
  async whenSettled(): Promise<ResolvedSheet> {
    while (!this.isSettled) await this.#ensureRun();
    return this.store.resolved;
  }

  #wake(): void {
    if (this.#run) void this.host.scheduler.nextTurn().then(() => this.#abandonStaleLayout());
    else if (!this.isSettled && this.#failures <= MOST_RETRIES) void this.#ensureRun();
  }

  #abandonStaleLayout(): void {
    if (!this.#packing) return;
    const { resolved } = this.store;
    const measured = resolved.unmeasured.length === 0;
    if (!measured || !sameData(planLayout(resolved)?.job, this.#packing)) this.#attempt.abort();
  }

  #ensureRun(): Promise<void> {
    if (this.#run) return this.#run;
    const run = this.#settle().finally(() => (this.#run = undefined));
    this.#run = run;
    void this.host.messages.attempt(() => run).then(() => this.#wake());
    return run;
  }

  async #settle(): Promise<void> {
    await this.host.scheduler.afterNextPaint();
    this.#attempt = new AbortController();
    const { signal } = this.#attempt;
    const live: LiveDraft = {
      current: (): Draft => this.store.draft,
      amend: (draft: Draft, notices: readonly Notice[]): void => {
        signal.throwIfAborted();
        this.store.amend(draft);
        this.host.messages.report(notices);
      },
      giveWay: (): Promise<void> => this.host.scheduler.nextTurn(),
    };
    try {
      await settleLive(live, this.#port(), { signal });
      const { resolved } = this.store;
      // The layout, the problems (which are remembered) and the views that show them would make one long task.
      for (const find of [contentProblems, findProblems]) {
        await this.host.scheduler.nextTurn();
        find(resolved, this.store.targets);
      }
      await this.host.scheduler.nextTurn();
      signal.throwIfAborted();
      this.#settled.value = resolved;
      this.#failures = 0;
    } catch (error) {
      if (isCancellation(error)) return;
      if (++this.#failures > MOST_RETRIES) this.#offerRetry();
      throw error;
    }
  }

  #offerRetry(): void {
    const run = (): void => {
      this.#failures = 0;
      this.#wake();
    };
    this.host.messages.show({
      kind: 'error',
      text: 'Spritey has stopped reading and arranging the sprites, as it failed several times.',
      actions: [{ label: 'Try Again', run }],
    });
  }

  /** The engine, with a progress bar over each long job. */
  #port(): EnginePort {
    const reading = (work: (shown: TaskOptions) => Promise<SourceUpdate>): Promise<SourceUpdate> =>
      this.host.tasks.run('Reading images', work, 'none');
    return {
      list: (folders, task): Promise<SourceUpdate> => this.engine.list(folders, task),
      read: (files, measure, task): Promise<SourceUpdate> =>
        reading((shown) => this.engine.read(files, measure, { ...shown, ...task })),
      measure: (requests, task): Promise<SourceUpdate> =>
        reading((shown) => this.engine.measure(requests, { ...shown, ...task })),
      pack: (job, task): Promise<PackResult> => {
        this.#packing = job;
        return this.host.tasks
          .run('Arranging', (shown) => this.engine.pack(job, { ...shown, ...task }), 'Stop')
          .finally(() => (this.#packing = undefined));
      },
    };
  }
}
