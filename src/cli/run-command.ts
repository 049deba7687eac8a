import { constants } from 'node:os';
import type { Command } from 'commander';
import type { Progress, TaskOptions } from '../core/task';
import { EXIT, UsageError } from './exit-status';
import { failure, Reporter, succeeded, type ReportFlags, type Result } from './reporter';

export interface Run {
  readonly reporter: Reporter;
  /** Ctrl+C cancels it. */
  readonly task: TaskOptions & { readonly signal: AbortSignal };
}

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Does a command's work, prints its result or its errors without a stack trace, and sets the exit status. */
export async function runCommand(
  command: Command,
  work: (run: Run) => Promise<Result | undefined>,
): Promise<void> {
  const reporter = new Reporter(command.opts<ReportFlags>());
  const cancel = new AbortController();
  let cancelledStatus: number | undefined;
  for (const signal of SIGNALS) {
    // The first one lets an export remove its temporary files; a second ends the process at once.
    process.once(signal, () => {
      cancelledStatus = 128 + constants.signals[signal];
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
    process.exitCode = !result || succeeded(result) ? EXIT.done : EXIT.badInput;
  } catch (error) {
    if (error instanceof UsageError) command.error(`error: ${error.message}`, { exitCode: EXIT.usage });
    const cancelled = {
      severity: 'error',
      code: 'cancelled',
      message: 'Cancelled. Nothing was written.',
    } as const;
    reporter.report(cancelledStatus === undefined ? failure(error) : { notices: [cancelled] });
    process.exitCode = cancelledStatus ?? EXIT.badInput;
  }
}
