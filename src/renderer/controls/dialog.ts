import { css, html, type TemplateResult } from 'lit';
import { query } from 'lit/decorators.js';
import { focusedElement, openDialogs } from '../state/focus';
import { messages } from '../state/window';
import { EditorElement } from './editor-element';

/**
 * A modal dialog: `await new MyDialog().show()` gives its result, or undefined when it was cancelled.
 * Its width is `--dialog-width`. Enter submits, so the main button is `type="submit"`.
 */
export abstract class Dialog<Result> extends EditorElement {
  static override styles = [
    EditorElement.styles,
    css`
      dialog {
        width: var(--dialog-width, 400px);
        max-width: calc(100vw - 32px);
        max-height: none;
        padding: 0;
        overflow: hidden;
        border: 1px solid var(--line);
        border-radius: var(--radius-large);
        background: var(--surface);
        box-shadow: var(--shadow);
        color: inherit;
      }
      dialog::backdrop {
        background: var(--scrim);
      }
      form {
        display: flex;
        flex-direction: column;
        height: var(--dialog-height, auto);
        max-height: calc(100vh - 32px);
      }
      #heading {
        padding: 16px 16px 8px;
        font-size: var(--text-large);
        line-height: 20px;
        overflow-wrap: anywhere;
      }
      .dialog-body {
        flex: 1;
        min-height: 0;
        padding: 4px 16px 16px;
        overflow: auto;
      }
      .dialog-actions {
        display: flex;
        align-items: center;
        justify-content: end;
        gap: 8px;
        padding: 12px 16px;
        border-top: 1px solid var(--line);
      }
      .dialog-actions > button {
        min-width: 72px;
      }
    `,
  ];

  @query('dialog') private dialog!: HTMLDialogElement;
  #resolve?: (result: Result | undefined) => void;

  protected abstract heading(): string;
  protected abstract body(): TemplateResult;
  protected abstract actions(): TemplateResult;
  /** Calls `close` with the result, unless a value is wrong. */
  protected abstract submit(): void | Promise<void>;

  async show(): Promise<Result | undefined> {
    const opener = focusedElement();
    const closed = new Promise<Result | undefined>((resolve) => (this.#resolve = resolve));
    openDialogs.value++;
    document.body.append(this);
    await this.updateComplete;
    this.dialog.showModal();
    const first = focusedElement();
    if (first instanceof HTMLInputElement) first.select();
    const result = await closed;
    opener?.focus();
    return result;
  }

  close(result?: Result): void {
    if (!this.#resolve) return;
    this.dialog.close();
    this.remove();
    openDialogs.value--;
    this.#resolve(result);
    this.#resolve = undefined;
  }

  /** Cancel, and the main button under the given label. */
  protected standardActions(label: string, disabled: boolean = false): TemplateResult {
    return html`<button type="button" @click=${(): void => this.close()}>Cancel</button>
      <button type="submit" class="primary" ?disabled=${disabled}>${label}</button>`;
  }

  /** After a refused submit, takes the user to what is wrong. */
  protected async focusFirstError(): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('[aria-invalid="true"], [data-invalid]')?.focus();
  }

  #submit(event: Event): void {
    event.preventDefault();
    void messages.attempt(() => this.submit());
  }

  override render(): TemplateResult {
    return html`<dialog aria-labelledby="heading" @close=${(): void => this.close()}>
      <form novalidate @submit=${this.#submit}>
        <h2 id="heading">${this.heading()}</h2>
        <div class="dialog-body">${this.body()}</div>
        <div class="dialog-actions">${this.actions()}</div>
      </form>
    </dialog>`;
  }
}
