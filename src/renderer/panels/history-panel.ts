import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { EditorElement } from '../controls/editor-element';
import '../controls/list';
import { store } from '../state/window';

@customElement('sp-history-panel')
export class HistoryPanel extends EditorElement {
  static override styles = css`
    :host {
      display: grid;
    }
  `;

  override render(): TemplateResult {
    const { steps, position, savedId } = store.history;
    const item = (index: number): TemplateResult => {
      const note = index > position ? 'Undone' : index > 0 && steps[index].id === savedId && 'Saved';
      return html`<span class="clip grow ${index > position ? 'muted' : ''}">${steps[index].label}</span>
        ${note ? html`<span class="hint">${note}</span>` : nothing}`;
    };
    return html`<sp-list
      label="Steps"
      count=${steps.length}
      selected=${position}
      .renderItem=${item}
      .choose=${(index: number): void => store.jumpTo(index)}
    ></sp-list>`;
  }
}
