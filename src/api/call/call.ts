import { resolve } from 'node:path';
import { InputError, type Notice } from '../../core/notice';
import { resolvePath } from '../../core/paths';
import type { Progress, TaskOptions } from '../../core/task';
import { fromNativePath, toNativePath } from '../../engine/files/native-path';
import {
  emptyReport,
  writeOutputs,
  type OutputFile,
  type WriteReport,
} from '../../engine/files/write-outputs';
import { BOOLEAN, CALLBACK, checkOptions, PATH, rule, type OptionRules, type Wording } from './option-rules';
import type { InMemory, MemoryFile } from './report';

export { dedicateSharp } from '../../engine/decode/sharp/load-sharp';

/** What every function of the API takes. */
export interface CallOptions {
  /** The folder that relative paths start from. By default it is the process's, at the time of the call. */
  readonly cwd?: string;
  /** With `false` the report has the `files`, and nothing on disk changes. */
  readonly write?: boolean;
  /** Abandons the call, which rejects with the signal's reason. Nothing is written. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

export const CALL_RULES: OptionRules<CallOptions> = {
  cwd: PATH,
  write: BOOLEAN,
  signal: rule((value) => value instanceof AbortSignal, 'Give an AbortSignal.'),
  onProgress: CALLBACK,
};

type Writer = typeof writeOutputs;

/** Keeps the files in `kept`. They still pass the real writer's checks of their paths. */
function writerInto(kept: MemoryFile[]): Writer {
  async function* keeping(files: Parameters<Writer>[0]): AsyncGenerator<OutputFile> {
    for await (const file of files) {
      const { folder, name, data } = file;
      // A copy, since a small Buffer shares its memory with others.
      const bytes = typeof data === 'string' ? new TextEncoder().encode(data) : new Uint8Array(data);
      kept.push({ path: toNativePath(resolvePath(folder, name)), bytes });
      yield file;
    }
  }
  return async (files, options): Promise<WriteReport> => {
    await writeOutputs(keeping(files), { ...options, outputs: [], check: true });
    return emptyReport();
  };
}

function isForceable({ code }: Notice): boolean {
  return code === 'foreign-file' || code === 'cannot-merge';
}

/** One call of the API: where its paths start, how it is followed and cancelled, and where its files go. */
export class Call {
  readonly task: TaskOptions;
  readonly #folder: string;
  readonly #inMemory: boolean;

  private constructor(
    { cwd = '.', write = true, signal, onProgress }: CallOptions,
    readonly wording: Wording,
  ) {
    this.task = { signal, onProgress };
    this.#folder = resolve(cwd);
    this.#inMemory = !write;
  }

  /** Throws if an option is wrong, or if the call is cancelled already. */
  static begin<Options extends CallOptions>(
    options: Options,
    rules: OptionRules<Options>,
    wording: Wording,
  ): Call {
    checkOptions(options, rules, wording);
    options.signal?.throwIfAborted();
    return new Call(options, wording);
  }

  /** The same call, which this signal cancels in place of its own. */
  until(signal: AbortSignal): Call {
    return new Call({ ...this.task, cwd: this.#folder, write: !this.#inMemory, signal }, this.wording);
  }

  /** A path from an option, in the absolute form of `core/paths`. */
  path(given: string): string {
    return fromNativePath(resolve(this.#folder, given));
  }

  /** Runs a step that writes through `writer`. With `write: false` its result also has the files. */
  async deliver<Result>(step: (writer: Writer) => Promise<Result>): Promise<Result & Partial<InMemory>> {
    const files: MemoryFile[] = [];
    const withRemedy = (notice: Notice): Notice =>
      isForceable(notice)
        ? { ...notice, message: `${notice.message} With ${this.wording.option('force')} it is replaced.` }
        : notice;
    const result = await step(this.#inMemory ? writerInto(files) : writeOutputs).catch((error: unknown) => {
      throw error instanceof InputError && error.notices.some(isForceable)
        ? new InputError(error.notices.map(withRemedy))
        : error;
    });
    return { ...result, ...(this.#inMemory && { files }) };
  }
}
