import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { cleanClass } from '../../core/names/default-names';
import { counted } from '../../core/notice';
import { Dialog } from '../controls/dialog';
import { textField } from '../controls/fields';
import '../controls/list';
import type { List } from '../controls/list';

/** Asks for a class: one of the sheet's, which the list narrows to what is typed, or a new one. */
@customElement('sp-class-dialog')
export class ClassDialog extends Dialog<string> {
  static override styles = [
    Dialog.styles,
    css`
      sp-list {
        height: 194px;
        border: 1px solid var(--line);
        border-radius: var(--radius);
      }
    `,
  ];

  @state() private text = '';
  @state() private filter = '';
  @state() private error = '';
  @query('sp-list') private list!: List;

  constructor(
    private readonly classes: readonly string[],
    private readonly count: number,
  ) {
    super();
  }

  protected heading(): string {
    return `Set the class of ${counted(this.count, 'sprite')}`;
  }

  #steerList(event: KeyboardEvent): void {
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') this.list.handleKey(event);
  }

  protected body(): TemplateResult {
    const listed = this.classes.filter((path) => path.toLowerCase().includes(this.filter.toLowerCase()));
    const wanted = cleanClass(this.text);
    const isNew = wanted !== '' && !this.classes.includes(wanted);
    const setText = (text: string): void => {
      this.text = text;
      this.error = '';
    };
    return html`<div class="stack">
      <div @keydown=${this.#steerList}>
        ${textField({
          label: 'Class',
          value: this.text,
          autofocus: true,
          error: this.error,
          hint: isNew ? 'This class will be created.' : 'Choose a class or type a new one. A slash nests it.',
          onInput: (text): void => setText((this.filter = text)),
        })}
      </div>
      <sp-list
        label="Existing classes"
        .count=${listed.length}
        .selected=${listed.indexOf(wanted)}
        .renderItem=${(index: number): unknown => html`<span class="clip">${listed[index] ?? nothing}</span>`}
        .choose=${(index: number): void => setText(listed[index])}
        @dblclick=${this.submit}
      ></sp-list>
    </div>`;
  }

  protected actions(): TemplateResult {
    return this.standardActions('Set Class');
  }

  protected async submit(): Promise<void> {
    const className = cleanClass(this.text);
    if (className !== '') return this.close(className);
    this.error = 'The class cannot be blank.';
    await this.focusFirstError();
  }
}
