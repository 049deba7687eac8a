// What the formats share whose files an engine's editor writes too.

import { InputError, inputError, noticeAbout, type Notice } from '../notice';
import { folderOf, resolvePath } from '../paths';
import type { Steps } from '../steps';
import type { TextFile, WriteContext } from './format';

type Named = { readonly name: string; readonly id?: string };

/** A file as it is now, and how to tell the user about it. */
export class EarlierFile implements TextFile {
  private constructor(
    /** Its whole path, as messages give it. */
    readonly name: string,
    readonly text: string,
    private readonly context: WriteContext,
  ) {}

  /** `name` is relative to the output folder. An empty file has nothing to keep. */
  static find(name: string, context: WriteContext): EarlierFile | undefined {
    const text = context.previous(name);
    if (!text?.trim()) return undefined;
    const path = resolvePath(folderOf(context.target.path), `./${name}`);
    return new EarlierFile(path, text.replace(/^\ufeff/, '').replaceAll('\r\n', '\n'), context);
  }

  /** Runs work on its text. A fault in that stops the export, as replacing the file would lose what it holds. */
  merging<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      return this.refuse(error);
    }
  }

  /** `merging`, for long work. */
  *mergingSteps<Result>(work: Steps<Result>): Steps<Result> {
    try {
      return yield* work;
    } catch (error) {
      return this.refuse(error);
    }
  }

  private refuse(error: unknown): never {
    if (!(error instanceof InputError) || error.notices[0].code === 'cannot-merge') throw error;
    const advice = 'Its ids and settings cannot be kept. Repair it, or delete it to start afresh.';
    throw inputError('cannot-merge', `${error.message} ${advice}`, this.name);
  }

  /** One notice for all of the items, if there are any. `describe` gets their names, and follows the file's. */
  tell(
    severity: Notice['severity'],
    code: string,
    items: readonly Named[],
    describe: (names: string) => string,
  ): void {
    const notices = noticeAbout(items, severity, code, (names) => `${this.name} ${describe(names)}`);
    for (const notice of notices) this.context.report({ ...notice, path: this.name });
  }

  /** Names what the user made and the file no longer has. */
  loses(items: readonly Named[], describe: (names: string) => string): void {
    this.tell('warning', 'engine-edits-lost', items, (names) => `loses ${describe(names)}`);
  }

  /** Names what may have been set in the engine, or may be from an earlier export: the file does not say. */
  notes(items: readonly Named[], describe: (names: string) => string): void {
    this.tell('info', 'engine-file-differs', items, describe);
  }
}

export function named(names: Iterable<string>): Named[] {
  return Array.from(new Set(names), (name) => ({ name }));
}
