import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { refusalOf } from '../../core/notice';
import { messages, store } from '../state/window';
import { EditorElement } from './editor-element';
import { parseNumber, steppedText } from './fields';

/** `run` is the same for all the values on the way to one, and is meant as the edit's merge key. */
export type Commit = (text: string, run: string) => void;

/** From the first digit or step until the field is committed or left. */
interface Run {
  readonly key: string;
  readonly oldValue: string;
  /** Where the arrow keys last took the value. */
  stepped?: string;
}

/**
 * A labelled field that edits the sheet. Enter or leaving it commits, and Escape brings the old value back.
 * When `commit` throws an `InputError`, its message shows at the field and the old value stays.
 */
@customElement('sp-live-field')
export class LiveField extends EditorElement {
  static override styles = [
    EditorElement.styles,
    css`
      :host {
        display: block;
        min-width: 0;
      }
    `,
  ];

  @property() label = '';
  @property() value = '';
  @property() placeholder = '';
  /** What the value belongs to, such as a sprite's id. A change drops any typing and error. */
  @property() owner = '';
  @property({ type: Boolean }) readonly = false;
  @property({ type: Boolean }) disabled = false;
  /** Each number commits as it is typed, and the arrow keys step it, by 10 with Shift. */
  @property({ type: Boolean }) numeric = false;
  @property({ type: Number }) step = 1;
  @property({ attribute: false }) commit: Commit = (): void => undefined;

  @state() private error = '';
  @query('input') private input!: HTMLInputElement;
  /** The `commit` from when typing began: a click on another sprite changes it before the field is left. */
  #pending?: Commit;
  #run?: Run;
  /** An error that has not been painted yet. */
  #unseen = '';

  override focus(): void {
    this.input.focus();
    this.input.select();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('owner')) return;
    const pending = this.#pending;
    const text = this.input?.value;
    const unseen = this.#unseen;
    const run = this.#run;
    this.#pending = this.#run = undefined;
    this.error = this.#unseen = '';
    if (!pending && !unseen) return;
    // The field now shows something else, so a refusal needs another place.
    queueMicrotask(() => {
      const refusal = pending && run ? this.#conclude(pending, text, run) : unseen;
      if (refusal) messages.show({ kind: 'error', text: refusal });
    });
  }

  protected override updated(): void {
    // Setting the same text again would clear the field's own undo history.
    if (!this.#pending && this.input.value !== this.value) this.input.value = this.value;
  }

  #currentRun(): Run {
    return (this.#run ??= { key: crypto.randomUUID(), oldValue: this.value });
  }

  #attempt(commit: Commit, text: string, { key }: Run): string {
    return refusalOf(() => commit(text, key));
  }

  /** A refused value must not leave its first digits behind. */
  #conclude(commit: Commit, text: string, run: Run): string {
    const refusal = this.#attempt(commit, text, run);
    if (!refusal || !this.numeric) return refusal;
    if (run.stepped === undefined) this.#restore(commit, run);
    else this.#attempt(commit, run.stepped, run);
    return refusal;
  }

  /** Where the edits are not the store's to take back, as in a dialog, the old value is set again. */
  #restore(commit: Commit, run: Run): void {
    if (!store.takeBack(run.key) && this.#run === run && this.value !== run.oldValue)
      this.#attempt(commit, run.oldValue, run);
  }

  #typed(): void {
    const run = this.#currentRun();
    this.#pending ??= this.commit;
    this.error = '';
    if (this.numeric && Number.isFinite(parseNumber(this.input.value)))
      this.#attempt(this.#pending, this.input.value, run);
  }

  #finish(): void {
    const pending = this.#pending;
    this.#pending = undefined;
    if (pending) {
      this.error = this.#unseen = this.#conclude(pending, this.input.value, this.#currentRun());
      requestAnimationFrame(() => (this.#unseen = ''));
    }
    this.#run = undefined;
    this.requestUpdate();
  }

  #keyDown(event: KeyboardEvent): void {
    const stepped =
      this.numeric && !this.readonly ? steppedText(this.input.value, event, this.step) : undefined;
    if (event.key === 'Enter') {
      this.#finish();
    } else if (event.key === 'Escape' && (this.#run || this.error)) {
      if (this.#run && this.numeric) this.#restore(this.commit, this.#run);
      this.#pending = this.#run = undefined;
      this.error = '';
      this.requestUpdate();
    } else if (stepped !== undefined) {
      this.#pending = undefined;
      const run = this.#currentRun();
      this.error = this.#attempt(this.commit, stepped, run);
      if (!this.error) run.stepped = stepped;
      this.requestUpdate();
    } else {
      return;
    }
    event.preventDefault();
  }

  override render(): TemplateResult {
    return html`<div class="field">
      <label for="input">${this.label}</label>
      <input
        id="input"
        inputmode=${this.numeric ? 'decimal' : nothing}
        placeholder=${this.placeholder || nothing}
        aria-invalid=${this.error ? 'true' : nothing}
        aria-describedby=${this.error ? 'error' : nothing}
        ?readonly=${this.readonly}
        ?disabled=${this.disabled}
        @input=${this.#typed}
        @change=${this.#finish}
        @blur=${this.#finish}
        @keydown=${this.#keyDown}
      />
      ${this.error && html`<p id="error" class="error" role="alert">${this.error}</p>`}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sp-live-field': LiveField;
  }
}
