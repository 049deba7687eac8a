import { signal, type Signal } from '@preact/signals-core';
import type { Progress, TaskOptions } from '../../core/task';

export interface RunningTask {
  readonly label: string;
  readonly progress: Signal<Progress | undefined>;
  /** Cancel abandons the work; Stop keeps the best result so far. */
  readonly button: 'Cancel' | 'Stop' | 'none';
  readonly end: () => void;
}

/** What a task is doing now. */
export function labelOf({ label, progress }: RunningTask): string {
  return progress.value?.stage === 'wait' ? 'Waiting for another export of these files' : label;
}

/** The long jobs that are under way, each shown with a progress bar. */
export class Tasks {
  readonly #running = signal<readonly RunningTask[]>([]);

  get running(): readonly RunningTask[] {
    return this.#running.value;
  }

  /** Shows a progress bar with a button while `work` runs. Cancel makes it reject with an `AbortError`. */
  async run<T>(
    label: string,
    work: (task: TaskOptions) => Promise<T>,
    button: RunningTask['button'] = 'Cancel',
  ): Promise<T> {
    const ending = new AbortController();
    const progress = signal<Progress | undefined>(undefined);
    const task: RunningTask = { label, progress, button, end: (): void => ending.abort() };
    this.#running.value = [...this.#running.peek(), task];
    try {
      const onProgress = (next: Progress): void => void (progress.value = next);
      return await work({ onProgress, [button === 'Stop' ? 'stop' : 'signal']: ending.signal });
    } finally {
      this.#running.value = this.#running.peek().filter((other) => other !== task);
    }
  }
}

/** How long work gives way to input and painting. */
export interface Scheduler {
  /** Ends the present task, so that input and painting can have their turn. */
  nextTurn(): Promise<void>;
  afterNextPaint(): Promise<void>;
}
