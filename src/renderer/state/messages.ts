import { signal } from '@preact/signals-core';
import { noticesOf, type Notice } from '../../core/notice';

export interface MessageAction {
  readonly label: string;
  readonly run: () => void | Promise<void>;
}

export interface Message {
  readonly kind: Notice['severity'] | 'success';
  readonly text: string;
  /** Lines below the text, such as the files that could not be read. */
  readonly details?: readonly string[];
  readonly actions?: readonly MessageAction[];
  /** A message replaces the one with the same key, which is its text by default. */
  readonly key?: string;
  /** It stays until it is dismissed: neither time, an edit nor later messages take it away. */
  readonly lasting?: true;
}

/** Undefined when there is nothing to offer. */
type Fix = (notice: Notice) => Promise<MessageAction | undefined>;

const MOST_SHOWN = 3;

export function isCancellation(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}

/** What the toasts show. */
export class Messages {
  readonly #list = signal<readonly Message[]>([]);
  readonly #fixes = new Map<string, Fix>();

  get list(): readonly Message[] {
    return this.#list.value;
  }

  show(message: Message): void {
    const others = this.#list.peek().filter((it) => (it.key ?? it.text) !== (message.key ?? message.text));
    const oldest = others.length < MOST_SHOWN ? undefined : others.find(({ lasting }) => !lasting);
    this.#list.value = [...others.filter((it) => it !== oldest), message];
  }

  /** Takes a message, or its key. */
  dismiss(which: Message | string): void {
    const rest = this.#list.peek().filter((it) => it !== which && it.key !== which);
    if (rest.length < this.#list.peek().length) this.#list.value = rest;
  }

  /** A note speaks of the sheet as it was, and its button would act on another. */
  dismissNotes(): void {
    for (const message of this.#list.peek())
      if (message.kind === 'info' && !message.lasting) this.dismiss(message);
  }

  /** For when another sheet is shown, on which their buttons would act. */
  dismissFixes(): void {
    for (const code of this.#fixes.keys()) this.dismiss(code);
  }

  /** Gives every later notice of the shown sheet with this code a button, once `fix` has worked it out. */
  offerFix(code: string, fix: Fix): void {
    this.#fixes.set(code, fix);
  }

  report(notices: readonly Notice[]): void {
    if (notices.length > MOST_SHOWN) {
      const [{ severity, message }, ...rest] = notices;
      this.show({ kind: severity, text: message, details: rest.map((notice) => notice.message) });
      return;
    }
    for (const notice of notices) {
      const fix = notice.sheet === undefined ? this.#fixes.get(notice.code) : undefined;
      const message = { kind: notice.severity, text: notice.message, key: fix && notice.code };
      this.show(message);
      if (fix) void this.attempt(async () => this.#addAction(message, await fix(notice)));
    }
  }

  #addAction(message: Message, action: MessageAction | undefined): void {
    if (action && this.#list.peek().includes(message)) this.show({ ...message, actions: [action] });
  }

  /** Runs something that the user asked for, and shows why if it fails. */
  async attempt(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (isCancellation(error)) return;
      const notices = noticesOf(error);
      if (notices[0]?.code === 'internal-error') console.error(error);
      this.report(notices);
    }
  }
}
