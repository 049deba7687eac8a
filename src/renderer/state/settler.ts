import { effect, signal, untracked } from '@preact/signals-core';
import type { EnginePort } from '../../core/pipeline/engine-port';
import { planLayout } from '../../core/layout/layout-plan';
import type { Notice } from '../../core/notice';
import type { PackJob, PackResult } from '../../core/packing/pack-job';
import type { Draft } from '../../core/pipeline/draft';
import { settleLive, type LiveDraft } from '../../core/pipeline/settle';
import { contentProblems, findProblems } from '../../core/problems/find-problems';
import { sameData } from '../../core/data/same-data';
import type { SourceUpdate } from '../../core/sources/source-table';
import { unmeasuredImages } from '../../core/sources/sprite-images';
import { invalidateAll } from '../../core/sources/table-updates';
import type { TaskOptions } from '../../core/task';
import { engine } from './engine';
import { isCancellation, messages } from './messages';
import { store } from './store';
import { runTask } from './tasks';
import { afterNextPaint, nextTurn } from './turns';

/** A file that kills the engine whenever it is read must not have it restarted for ever. */
const MOST_RETRIES = 2;

/** Keeps the store's draft in line with the disk and the packer, in the background. */
class Settler {
  readonly #settled = signal<Draft | undefined>(undefined);
  #run?: Promise<void>;
  #attempt = new AbortController();
  #packing?: PackJob;
  #failures = 0;

  /** A signal: true once everything is read and placed. */
  get isSettled(): boolean {
    const settled = this.#settled.value;
    return !store.isOpen || (settled?.sheet === store.sheet && settled.table === store.table);
  }

  /** A signal: the latest draft in which everything was read and placed. */
  get lastSettled(): Draft | undefined {
    return this.#settled.value;
  }

  start(): void {
    effect(() => {
      void store.openings;
      this.#attempt.abort();
      this.#failures = 0;
      this.#settled.value = undefined;
    });
    effect(() => {
      void store.draft;
      untracked(() => this.#wake());
    });
    engine.on('restarted', () => store.updateTable(invalidateAll));
  }

  /** Save and Export wait for this. It rejects when the engine fails. */
  async whenSettled(): Promise<Draft> {
    while (!this.isSettled) await this.#ensureRun();
    return store.draft;
  }

  #wake(): void {
    if (this.#run) void nextTurn().then(() => this.#abandonStaleLayout());
    else if (!this.isSettled && this.#failures <= MOST_RETRIES) void this.#ensureRun();
  }

  #abandonStaleLayout(): void {
    if (!this.#packing) return;
    const { sheet, table } = store;
    const measured = unmeasuredImages(sheet, table).length === 0;
    if (!measured || !sameData(planLayout(sheet, table)?.job, this.#packing)) this.#attempt.abort();
  }

  #ensureRun(): Promise<void> {
    if (this.#run) return this.#run;
    const run = this.#settle().finally(() => (this.#run = undefined));
    this.#run = run;
    void messages.attempt(() => run).then(() => this.#wake());
    return run;
  }

  async #settle(): Promise<void> {
    await afterNextPaint();
    this.#attempt = new AbortController();
    const { signal } = this.#attempt;
    const live: LiveDraft = {
      current: (): Draft => store.draft,
      amend: (draft: Draft, notices: readonly Notice[]): void => {
        signal.throwIfAborted();
        store.amend(draft);
        messages.report(notices);
      },
      giveWay: nextTurn,
    };
    try {
      await settleLive(live, this.#port(), { signal });
      const { draft } = store;
      // The layout, the problems (which are remembered) and the views that show them would make one long task.
      for (const find of [contentProblems, findProblems]) {
        await nextTurn();
        find(draft.sheet, draft.table);
      }
      await nextTurn();
      signal.throwIfAborted();
      this.#settled.value = draft;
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
    messages.show({
      kind: 'error',
      text: 'Spritey has stopped reading and arranging the sprites, as it failed several times.',
      actions: [{ label: 'Try Again', run }],
    });
  }

  /** The engine, with a progress bar over each long job. */
  #port(): EnginePort {
    const reading = (work: (shown: TaskOptions) => Promise<SourceUpdate>): Promise<SourceUpdate> =>
      runTask('Reading images', work, 'none');
    return {
      list: (folders, task): Promise<SourceUpdate> => engine.list(folders, task),
      read: (files, measure, task): Promise<SourceUpdate> =>
        reading((shown) => engine.read(files, measure, { ...shown, ...task })),
      measure: (requests, task): Promise<SourceUpdate> =>
        reading((shown) => engine.measure(requests, { ...shown, ...task })),
      pack: (job, task): Promise<PackResult> => {
        this.#packing = job;
        return runTask('Arranging', (shown) => engine.pack(job, { ...shown, ...task }), 'Stop').finally(
          () => (this.#packing = undefined),
        );
      },
    };
  }
}

export const settler = new Settler();
