import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { fileNameOf, folderOf, withoutExtension } from '../../core/paths';
import { shell } from '../bridge/shell';
import { commandButton } from '../controls/buttons';
import { EditorElement } from '../controls/editor-element';
import { recentFiles } from '../project/project-commands';
import { messages } from '../state/window';
import iconUrl from '../../../assets/icon.svg';

const MOST_RECENT = 5;

/** The empty workspace. */
@customElement('sp-welcome')
export class Welcome extends EditorElement {
  static override styles = [
    EditorElement.styles,
    css`
      :host {
        display: grid;
        place-content: center;
        grid-template-columns: minmax(0, 400px);
        justify-items: center;
        gap: 16px;
        padding: 16px;
        text-align: center;
      }
      h1 {
        margin-bottom: 8px;
        font-size: 20px;
        font-weight: 600;
        line-height: 24px;
      }
      .finished > p {
        margin: 8px 0 4px;
      }
      section {
        width: 100%;
        text-align: left;
      }
      h2 {
        padding: 0 8px 4px;
      }
      section button {
        width: 100%;
        justify-content: start;
      }
      button .muted {
        flex: 1;
        text-align: right;
      }
    `,
  ];

  #recent(path: string): TemplateResult {
    const open = (): void => void messages.attempt(() => shell.call('open', { kind: 'project', path }));
    return html`<button class="quiet" data-tip=${path} @click=${open}>
      <span class="clip">${withoutExtension(fileNameOf(path))}</span
      ><span class="clip start muted"><bdi dir="ltr">${folderOf(path)}</bdi></span>
    </button>`;
  }

  override render(): TemplateResult {
    const recent = recentFiles.value.slice(0, MOST_RECENT);
    return html`<img src=${iconUrl} width="72" height="72" alt="" />
      <div>
        <h1>Spritey</h1>
        <p class="muted">Drop images or folders here to pack them, or start a sheet.</p>
      </div>
      <div class="row">
        ${commandButton('file.new', 'primary')} ${commandButton('file.open')} ${commandButton('help.sample')}
      </div>
      <div class="finished">
        <p class="hint">Or start from a finished sheet</p>
        ${commandButton('import.slice', 'quiet')} ${commandButton('import.atlas', 'quiet')}
      </div>
      ${
        recent.length > 0
          ? html`<section aria-labelledby="recent">
              <h2 id="recent" class="muted">Recent</h2>
              ${recent.map((path) => this.#recent(path))}
            </section>`
          : nothing
      }`;
  }
}
