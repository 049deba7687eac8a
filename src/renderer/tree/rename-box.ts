import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { refusalOf } from '../../core/notice';
import type { TreeRow } from '../../core/tree/tree-rows';
import { EditorElement } from '../controls/editor-element';
import { messages } from '../state/window';
import { renameRow, stopRenaming } from './tree-edits';

/** The text field over a row that is being renamed. Enter or leaving it commits, and Escape cancels. */
@customElement('sp-rename-box')
export class RenameBox extends EditorElement {
  static override styles = [
    EditorElement.styles,
    css`
      :host {
        position: absolute;
      }
      input {
        height: var(--row-height);
        padding: 0 3px;
      }
      p {
        position: absolute;
        inset: 100% 0 auto;
        padding: 4px 8px;
        border: 1px solid var(--error);
        border-radius: var(--radius);
        background: var(--surface-raised);
        font-size: var(--text-small);
        overflow-wrap: anywhere;
      }
      :host([low]) p {
        inset: auto 0 100%;
      }
    `,
  ];

  @property({ attribute: false }) row!: TreeRow;
  /** Gives the focus back when a key ends the editing. */
  @property({ attribute: false }) leave: () => void = (): void => undefined;
  @state() private error = '';
  @query('input') private input!: HTMLInputElement;
  #isOver = false;

  protected override firstUpdated(changed: PropertyValues): void {
    super.firstUpdated(changed);
    this.input.value = this.row.name;
    this.input.focus({ preventScroll: true });
    this.input.select();
  }

  /** Gives the reason when the name is refused. */
  #commit(): string {
    return refusalOf(() => renameRow(this.row, this.input.value));
  }

  #end(): void {
    this.#isOver = true;
    stopRenaming();
  }

  #keyDown(event: KeyboardEvent): void {
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    this.error = event.key === 'Enter' ? this.#commit() : '';
    if (this.error) return;
    this.#end();
    this.leave();
  }

  #left(): void {
    if (this.#isOver) return;
    const refusal = this.#commit();
    if (refusal) messages.show({ kind: 'error', text: refusal });
    this.#end();
  }

  /** A command such as Save asks for what has been typed. */
  #changed(event: Event): void {
    if (event.isTrusted) return;
    this.#left();
    this.leave();
  }

  override render(): TemplateResult {
    return html`<input
        aria-label="New name"
        spellcheck="false"
        aria-invalid=${this.error ? 'true' : nothing}
        aria-describedby=${this.error ? 'error' : nothing}
        @input=${(): void => void (this.error = '')}
        @keydown=${this.#keyDown}
        @change=${this.#changed}
        @blur=${(): void => void (document.hasFocus() && this.#left())}
      />${this.error && html`<p id="error" class="error" role="alert">${this.error}</p>`}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sp-rename-box': RenameBox;
  }
}
