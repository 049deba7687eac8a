import { css, html, nothing, type TemplateResult } from 'lit';
import { Copy } from 'lucide';
import type { ExportPreview, PreviewFile } from '../../core/export/export-preview';
import { counted, type Notice } from '../../core/notice';
import { shell } from '../bridge/shell';
import { button } from '../controls/buttons';
import { kindIcon } from '../controls/icon';
import { messages } from '../state/window';

const MOST_LINES = 100;

export const previewStyles = css`
  .preview {
    display: flex;
    flex-direction: column;
    gap: 8px;
    min-height: 0;
  }
  .preview .columns {
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 4fr) minmax(0, 5fr);
    align-items: stretch;
    min-height: 96px;
  }
  section {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  section > .row {
    flex: none;
    height: var(--control-height);
  }
  .well {
    flex: 1;
    min-height: 0;
    margin: 0;
    padding: 8px;
    overflow: auto;
    border-radius: var(--radius);
    background: var(--field);
    font: var(--text-small) / 16px var(--font-code);
    user-select: text;
  }
  .code {
    flex: none;
  }
  .code .well {
    flex: none;
    height: 132px;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  .notices {
    flex: none;
    max-height: 104px;
    overflow: auto;
  }
  .notices .row {
    align-items: start;
  }
`;

function limited<T>(items: readonly T[], line: (item: T) => TemplateResult): TemplateResult {
  const rest = items.length - MOST_LINES;
  return html`${items.slice(0, MOST_LINES).map(line)}
  ${rest > 0 ? html`<li class="muted">and ${counted(rest, 'other')}</li>` : nothing}`;
}

function listSection(title: string, lines: TemplateResult): TemplateResult {
  return html`<section>
    <div class="row"><h3>${title}</h3></div>
    <ul class="well" aria-label=${title} tabindex="0">
      ${lines}
    </ul>
  </section>`;
}

function fileLine({ name, note }: PreviewFile): TemplateResult {
  return html`<li class="row"><span class="grow clip">${name}</span><span class="muted">${note}</span></li>`;
}

function noticeLine({ severity, message }: Notice): TemplateResult {
  return html`<li class="row">${kindIcon(severity)}<span class="selectable">${message}</span></li>`;
}

export function previewView({ files, frameNames, snippet, notices }: ExportPreview): TemplateResult {
  const copy = (): Promise<void> => messages.attempt(() => shell.call('copyText', snippet));
  const names = limited(frameNames, (name) => html`<li class="clip start"><bdi dir="ltr">${name}</bdi></li>`);
  return html`<div class="preview">
    <div class="columns">
      ${listSection('Files', limited(files, fileLine))} ${listSection('Frames', names)}
    </div>
    <section class="code">
      <div class="row">
        <h3 class="grow">Game code</h3>
        ${button({ label: 'Copy Code', icon: Copy, look: 'icon-only', onClick: copy })}
      </div>
      <pre class="well" role="region" aria-label="Game code" tabindex="0">${snippet}</pre>
    </section>
    ${
      notices.length > 0
        ? html`<ul class="stack notices" aria-label="Notices" tabindex="0">
            ${limited(notices, noticeLine)}
          </ul>`
        : nothing
    }
  </div>`;
}
