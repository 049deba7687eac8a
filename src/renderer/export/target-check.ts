import { computed, effect, signal } from '@preact/signals-core';
import type { TargetProblem } from '../../core/export/target-problem';
import type { Project } from '../../core/model/project';
import { noticesOf } from '../../core/notice';
import { findProblems } from '../../core/problems/find-problems';
import type { FileEngine, ProjectState } from '../project/project-state';
import type { Tasks } from '../state/tasks';

/** A run of edits makes one check. */
const QUIET_MS = 300;
/** A check that kills the engine, say by its memory, must not have it restarted for ever. */
const MOST_STOPS = 2;

/**
 * Keeps the list of all that an export would warn of. The targets' part of it needs other scales arranged and files
 * read, so the engine process finds that, whenever the window has nothing else for it to do.
 */
export class TargetCheck {
  readonly #found = signal<readonly TargetProblem[]>([]);
  readonly #isCurrent = signal(true);
  readonly #doubts = signal(0);
  readonly #stops = new WeakMap<Project, readonly TargetProblem[]>();
  readonly #problems = computed((): readonly TargetProblem[] => {
    const { settler, store } = this.project;
    const ofSheet = settler.lastSettled ? findProblems(settler.lastSettled, store.sheetTargets) : [];
    const found = this.#found.value;
    if (found.length === 0) return ofSheet;
    const lists: (readonly TargetProblem[])[] = [ofSheet, found];
    const errors = lists.flatMap((list) => list.filter(({ severity }) => severity === 'error'));
    return errors.concat(...lists.map((list) => list.filter(({ severity }) => severity !== 'error')));
  });

  constructor(
    private readonly project: ProjectState,
    private readonly engine: FileEngine,
    private readonly tasks: Tasks,
  ) {}

  /** A signal: the sheet's problems and the targets', errors first. The last findings stay until there are new ones. */
  get problems(): readonly TargetProblem[] {
    return this.#problems.value;
  }

  /** A signal: false while the targets have yet to be checked against the sheet as it is. */
  get isCurrent(): boolean {
    return this.#isCurrent.value;
  }

  start(): void {
    const { store, settler } = this.project;
    effect(() => {
      void store.openings;
      this.#found.value = [];
    });
    effect(() => {
      void this.#doubts.value;
      const { project } = store;
      this.#isCurrent.value = project.targets.length === 0;
      if (project.targets.length === 0) return void (this.#found.value = []);
      // An export is among the tasks, and it changes the files that the next one merges with.
      if (!settler.isSettled || this.tasks.running.length > 0) return;
      const outdated = new AbortController();
      const timer = setTimeout(() => void this.#check(project, outdated.signal), QUIET_MS);
      return (): void => {
        clearTimeout(timer);
        outdated.abort();
      };
    });
  }

  /** For when a template or an exported file may have changed. */
  checkAgain(): void {
    this.#doubts.value++;
  }

  async #check(project: Project, outdated: AbortSignal): Promise<void> {
    const found = await this.#find(project, outdated);
    if (outdated.aborted) return;
    this.#found.value = found;
    this.#isCurrent.value = true;
  }

  async #find(project: Project, outdated: AbortSignal): Promise<readonly TargetProblem[]> {
    const stops = this.#stops.get(project) ?? [];
    if (stops.length >= MOST_STOPS) return stops.slice(-1);
    try {
      return await this.engine.call('targetProblems', project, { signal: outdated });
    } catch (error) {
      const [cause] = noticesOf(error);
      const failure = { ...cause, message: `The export targets could not be checked. ${cause.message}` };
      if (cause.code === 'engine-stopped') this.#stops.set(project, [...stops, failure]);
      return [failure];
    }
  }
}
