import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Progress, TaskOptions } from '../core/task';

const TURN_MS = 25;

/**
 * Lets a loop of synchronous work report progress and hear a cancel. Synchronous file calls are several times
 * faster than asynchronous ones for small files, so the loop gives way by the clock instead of at each file.
 */
export class Pacer {
  private deadline = performance.now() + TURN_MS;

  constructor(
    private readonly stage: Progress['stage'],
    private readonly task: TaskOptions = {},
  ) {
    task.signal?.throwIfAborted();
  }

  get due(): boolean {
    return performance.now() >= this.deadline;
  }

  /** Rejects once the task has been cancelled. */
  async pause(done: number, total: number): Promise<void> {
    this.task.onProgress?.({ stage: this.stage, done, total });
    await nextTurn();
    this.task.signal?.throwIfAborted();
    this.deadline = performance.now() + TURN_MS;
  }
}
