/** Something to tell the user. An error stops an export; so does a warning under `--strict`. */
export interface Notice {
  readonly severity: 'error' | 'warning' | 'info';
  /** A stable kebab-case kind, for scripts and for views that offer a fix. */
  readonly code: string;
  /** Whole sentences that name the file or the sprite, and the cause. */
  readonly message: string;
  readonly path?: string;
  readonly spriteIds?: readonly string[];
}

/** A fault in what the user gave, as opposed to a bug. It is shown without a stack trace. */
export class InputError extends Error {
  constructor(readonly notices: readonly Notice[]) {
    super(notices.map((notice) => notice.message).join('\n'));
    this.name = 'InputError';
  }
}

export function inputError(code: string, message: string, path?: string): InputError {
  return new InputError([{ severity: 'error', code, message, ...(path === undefined ? {} : { path }) }]);
}

/** Does the work, and gives the message of the `InputError` that refuses it, or else "". */
export function refusalOf(work: () => void): string {
  try {
    work();
    return '';
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** "1 sprite", "1,204 sprites". */
export function counted(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${count === 1 ? noun : plural}`;
}
