/** Something to tell the user. An error stops an export; so does a warning under `--strict`. */
export interface Notice {
  readonly severity: 'error' | 'warning' | 'info';
  /** A stable kebab-case kind, for scripts and for views that offer a fix. */
  readonly code: string;
  /** Whole sentences that name the file or the sprite, and the cause. */
  readonly message: string;
  readonly path?: string;
  readonly spriteIds?: readonly string[];
  /** The name of the sheet that it is about, in a project of several. */
  readonly sheet?: string;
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

export function noticesOf(error: unknown): readonly Notice[] {
  if (error instanceof InputError) return error.notices;
  return [{ severity: 'error', code: 'internal-error', message: messageOf(error) }];
}

const NAMES_SHOWN = 3;

/** In quotes, with line breaks and control characters made visible. */
export function quoted(name: string): string {
  return JSON.stringify(name);
}

/** `"a", "b", "c" and 9 others`. */
export function listNames(items: readonly { readonly name: string }[]): string {
  const shown = items.slice(0, NAMES_SHOWN).map(({ name }) => quoted(name));
  const rest = items.length - shown.length;
  return shown.join(', ') + (rest > 0 ? ` and ${counted(rest, 'other')}` : '');
}

/** One notice for all of the items, or none when there are none. `describe` gets their names. */
export function noticeAbout(
  items: readonly { readonly name: string; readonly id?: string }[],
  severity: Notice['severity'],
  code: string,
  describe: (names: string) => string,
): Notice[] {
  if (items.length === 0) return [];
  const spriteIds = items.flatMap(({ id }) => id ?? []);
  return [
    { severity, code, message: describe(listNames(items)), ...(spriteIds.length ? { spriteIds } : {}) },
  ];
}
