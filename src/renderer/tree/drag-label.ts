import { css, html, type TemplateResult } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { EditorElement } from '../controls/editor-element';
import { placeWithinWindow } from '../controls/tooltip';
import { dragFeedback } from './tree-drag';

/** Says beside the pointer what a drop in the tree would do. */
@customElement('sp-drag-label')
export class DragLabel extends EditorElement {
  static override styles = [
    EditorElement.styles,
    css`
      div.clip {
        inset: auto;
        max-width: 360px;
        margin: 0;
        padding: 4px 8px;
        border: 0;
        border-radius: var(--radius);
        background: var(--accent);
        box-shadow: var(--shadow);
        color: var(--on-accent);
        pointer-events: none;
      }
    `,
  ];

  @query('div') private bubble!: HTMLElement;

  protected override updated(): void {
    const pointer = dragFeedback.value?.pointer;
    this.bubble.togglePopover(pointer !== undefined);
    if (pointer) placeWithinWindow(this.bubble, { x: pointer.x + 16, y: pointer.y + 12 });
  }

  override render(): TemplateResult {
    return html`<div class="clip" popover="manual">${dragFeedback.value?.label}</div>`;
  }
}
