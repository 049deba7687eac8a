import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Dialog } from './dialog';

export interface Question<Choice extends string> {
  readonly heading: string;
  readonly text?: string;
  readonly details?: readonly string[];
  /** The buttons' labels; the last is the main one. */
  readonly choices: readonly Choice[];
  /** The label of the button that answers undefined, as Escape does; false for no such button. */
  readonly cancel?: string | false;
  /** The main choice cannot be undone, so Cancel has the focus and a stray Enter does no harm. */
  readonly risky?: boolean;
}

@customElement('sp-question')
class QuestionDialog extends Dialog<string> {
  static override styles = [
    Dialog.styles,
    css`
      :host {
        --dialog-width: 440px;
      }
      p,
      li {
        line-height: 18px;
        white-space: pre-line;
      }
    `,
  ];

  constructor(private readonly question: Question<string>) {
    super();
  }

  protected heading(): string {
    return this.question.heading;
  }

  protected body(): TemplateResult {
    const { text, details } = this.question;
    return html`<div class="stack selectable">
      <p>${text}</p>
      ${
        details &&
        html`<ul class="stack muted">
          ${details.map((line) => html`<li>${line}</li>`)}
        </ul>`
      }
    </div>`;
  }

  protected actions(): TemplateResult {
    const { choices, cancel = 'Cancel', risky = false } = this.question;
    const other = (label: string, result?: string): TemplateResult =>
      html`<button
        type="button"
        ?autofocus=${risky && result === undefined}
        @click=${(): void => this.close(result)}
      >
        ${label}
      </button>`;
    return html`${choices.slice(0, -1).map((choice) => other(choice, choice))} ${cancel ? other(cancel) : ''}
      <button type="submit" class="primary" ?autofocus=${!risky}>${choices.at(-1)}</button>`;
  }

  protected submit(): void {
    this.close(this.question.choices.at(-1));
  }
}

/** Asks for a decision, and gives the label of the chosen button. */
export function ask<const Choice extends string>(question: Question<Choice>): Promise<Choice | undefined> {
  return new QuestionDialog(question).show() as Promise<Choice | undefined>;
}
