import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { refusalOf } from '../../core/notice';
import { messages } from '../state/window';
import { EditorElement } from './editor-element';
import { parseNumber, steppedText } from './fields';

/**
 * A labelled field that edits the sheet. Enter or leaving it commits, and Escape takes the typing back.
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
  @property({ attribute: false }) commit: (text: string) => void = (): void => undefined;

  @state() private error = '';
  @query('input') private input!: HTMLInputElement;
  /** The `commit` from when typing began: a click on another sprite changes it before the field is left. */
  #pending?: (text: string) => void;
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
    this.#pending = undefined;
    this.error = this.#unseen = '';
    if (!pending && !unseen) return;
    // The field now shows something else, so a refusal needs another place.
    queueMicrotask(() => {
      const refusal = pending ? this.#attempt(pending, text) : unseen;
      if (refusal) messages.show({ kind: 'error', text: refusal });
    });
  }

  protected override updated(): void {
    // Setting the same text again would clear the field's own undo history.
    if (!this.#pending && this.input.value !== this.value) this.input.value = this.value;
  }

  #attempt(commit: (text: string) => void, text: string): string {
    return refusalOf(() => commit(text));
  }

  #typed(): void {
    this.#pending ??= this.commit;
    this.error = '';
    if (this.numeric && Number.isFinite(parseNumber(this.input.value)))
      this.#attempt(this.#pending, this.input.value);
  }

  #finish(): void {
    const pending = this.#pending;
    this.#pending = undefined;
    if (pending) {
      this.error = this.#unseen = this.#attempt(pending, this.input.value);
      requestAnimationFrame(() => (this.#unseen = ''));
    }
    this.requestUpdate();
  }

  #keyDown(event: KeyboardEvent): void {
    const stepped = this.numeric && !this.readonly ? steppedText(this.input.value, event) : undefined;
    if (event.key === 'Enter') {
      this.#finish();
    } else if (event.key === 'Escape' && (this.#pending || this.error)) {
      this.#pending = undefined;
      this.error = '';
      this.requestUpdate();
    } else if (stepped !== undefined) {
      this.#pending = undefined;
      this.error = this.#attempt(this.commit, stepped);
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
