import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { requestsFor } from '../../core/ipc/open-requests';
import { shell } from '../bridge/shell';
import { EditorElement } from '../controls/editor-element';
import { openDialogs } from '../state/focus';
import { messages, store } from '../state/window';
import { importSprites } from './import-sprites';

async function receive(files: readonly File[]): Promise<void> {
  for (const request of requestsFor(await shell.grantDropped(files))) {
    await (request.kind === 'images' && store.isOpen ? importSprites(request) : shell.call('open', request));
  }
}

/** Takes files and folders that are dropped anywhere on the window. */
@customElement('sp-drop-zone')
export class DropZone extends EditorElement {
  static override styles = css`
    div {
      position: fixed;
      inset: 8px;
      z-index: 3;
      display: grid;
      place-content: center;
      border: 2px dashed var(--accent-text);
      border-radius: var(--radius-large);
      background: color-mix(in srgb, var(--accent-soft) 85%, transparent);
      font-size: var(--text-large);
      font-weight: 600;
      pointer-events: none;
    }
  `;

  @state() private hovering = false;

  constructor() {
    super();
    window.addEventListener('dragover', (event) => {
      this.hovering = openDialogs.value === 0 && event.dataTransfer?.types.includes('Files') === true;
      if (this.hovering) event.preventDefault();
    });
    window.addEventListener('dragleave', (event) => (this.hovering &&= event.relatedTarget !== null));
    window.addEventListener('drop', (event) => {
      event.preventDefault();
      this.hovering = false;
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length > 0 && openDialogs.value === 0) void messages.attempt(() => receive(files));
    });
  }

  override render(): TemplateResult | typeof nothing {
    if (!this.hovering) return nothing;
    return html`<div>${store.isOpen ? 'Drop to add to the sheet' : 'Drop to open, or to make a sheet'}</div>`;
  }
}
