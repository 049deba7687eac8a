import { signal, type Signal } from '@preact/signals-core';
import type { Progress, TaskOptions } from '../../core/task';

export interface RunningTask {
  readonly label: string;
  readonly progress: Signal<Progress | undefined>;
  /** Cancel abandons the work; Stop keeps the best result so far. */
  readonly button: 'Cancel' | 'Stop' | 'none';
  readonly end: () => void;
}

const running = signal<readonly RunningTask[]>([]);

export function runningTasks(): readonly RunningTask[] {
  return running.value;
}

/** Shows a progress bar with a button while `work` runs. Cancel makes it reject with an `AbortError`. */
export async function runTask<T>(
  label: string,
  work: (task: TaskOptions) => Promise<T>,
  button: RunningTask['button'] = 'Cancel',
): Promise<T> {
  const ending = new AbortController();
  const progress = signal<Progress | undefined>(undefined);
  const task: RunningTask = { label, progress, button, end: (): void => ending.abort() };
  running.value = [...running.peek(), task];
  try {
    const onProgress = (next: Progress): void => void (progress.value = next);
    return await work({ onProgress, [button === 'Stop' ? 'stop' : 'signal']: ending.signal });
  } finally {
    running.value = running.peek().filter((other) => other !== task);
  }
}
