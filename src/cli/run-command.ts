import { constants } from 'node:os';
import type { Command } from 'commander';
import { OptionError } from '../api/call/option-rules';
import { inputError } from '../core/notice';
import type { Progress, TaskOptions } from '../core/task';
import { Reporter, type ReportFlags, type Result } from './reporter';

export const EXIT = {
  done: 0,
  /** Nothing was written. */
  badInput: 1,
  usage: 2,
} as const;

export interface Run {
  readonly reporter: Reporter;
  /** Ctrl+C cancels it. */
  readonly task: Pick<TaskOptions, 'signal' | 'onProgress'>;
}

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;
/** How long a cancelled process may take to end by itself. */
const LINGER_MS = 300;

/** Does a command's work, prints its result or its errors without a stack trace, and sets the exit status. */
export async function runCommand(
  command: Command,
  work: (run: Run) => Promise<Result | undefined>,
): Promise<void> {
  const reporter = new Reporter(command.opts<ReportFlags>());
  const cancel = new AbortController();
  let cancelledBy: (typeof SIGNALS)[number] | undefined;
  for (const signal of SIGNALS) {
    // The first one lets an export remove its temporary files; a second ends the process at once.
    process.once(signal, () => {
      cancelledBy = signal;
      cancel.abort();
    });
  }
  const task = {
    signal: cancel.signal,
    onProgress: (progress: Progress): void => reporter.progress(progress),
  };
  try {
    const result = await work({ reporter, task });
    if (result) reporter.report(result);
    process.exitCode = !result || result.report.ok ? EXIT.done : EXIT.badInput;
  } catch (error) {
    if (error instanceof OptionError) command.error(`error: ${error.message}`, { exitCode: EXIT.usage });
    const cause = cancelledBy ? inputError('cancelled', 'Cancelled. Nothing was written.') : error;
    reporter.failure(cause);
    process.exitCode = cancelledBy ? 128 + constants.signals[cancelledBy] : EXIT.badInput;
  }
  // sharp cannot be stopped, and even `process.exit` waits for its thread.
  if (cancelledBy) setTimeout(() => process.kill(process.pid, cancelledBy), LINGER_MS).unref();
}
