import type { Command } from 'commander';
import { noticesOf } from '../core/ipc/outcome';
import { counted, type Notice } from '../core/notice';
import type { Progress } from '../core/task';
import { toNativePath } from '../engine/files/native-path';
import { printable } from './printable';
import { ProgressBar } from './progress-bar';

export interface ReportFlags {
  readonly json?: boolean;
  readonly quiet?: boolean;
}

/** How a run ended. It failed if one of the notices is an error. */
export interface Result {
  readonly notices: readonly Notice[];
  /** For people. */
  readonly lines?: readonly string[];
  /** For `--json`. */
  readonly fields?: Readonly<Record<string, unknown>>;
}

const PREFIXES: Record<Notice['severity'], string> = { error: 'error', warning: 'warning', info: 'note' };
const MAX_NOTICES = 100;

export function addReportOptions(command: Command): Command {
  return command
    .option('--json', 'print a report on standard output')
    .option('-q, --quiet', 'print only warnings and errors');
}

export function failure(error: unknown): Result {
  return { notices: noticesOf(error) };
}

export function succeeded({ notices }: Result): boolean {
  return notices.every((notice) => notice.severity !== 'error');
}

function noticeFields({ severity, code, message, path }: Notice): object {
  return { severity, code, message, path: path && toNativePath(path) };
}

/** All that a command prints: messages and progress on standard error, the JSON report on standard output. */
export class Reporter {
  private readonly bar = new ProgressBar();

  constructor(private readonly flags: ReportFlags) {}

  progress(progress: Progress): void {
    if (!this.flags.quiet) this.bar.update(progress);
  }

  /** Left out under `--quiet`. */
  say(line: string): void {
    if (!this.flags.quiet) this.print(line);
  }

  notice({ severity, message }: Notice): void {
    if (severity !== 'info' || !this.flags.quiet) this.print(`${PREFIXES[severity]}: ${message}`);
  }

  report(result: Result): void {
    const { notices, lines = [], fields } = result;
    this.bar.clear();
    for (const notice of notices.slice(0, MAX_NOTICES)) this.notice(notice);
    const more = notices.length - MAX_NOTICES;
    if (more > 0) this.print(`... and ${counted(more, 'more message')}; --json lists them all.`);
    for (const line of lines) this.say(line);
    if (!this.flags.json) return;
    const report = { ok: succeeded(result), ...fields, notices: notices.map(noticeFields) };
    process.stdout.write(`${printable(JSON.stringify(report))}\n`);
  }

  private print(line: string): void {
    this.bar.clear();
    process.stderr.write(`${printable(line)}\n`);
  }
}
