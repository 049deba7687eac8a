import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ChevronDown, Eye, Plus } from 'lucide';
import type { Command, Menu } from '../commands/command';
import { button, commandButton } from '../controls/buttons';
import { showContextMenu } from '../controls/context-menu';
import { EditorElement } from '../controls/editor-element';
import { icon } from '../controls/icon';
import { tabList } from '../controls/tabs';
import { view } from '../state/view';
import { feedback, isDragging } from './feedback';
import { DISPLAY_ITEMS, ZOOM_ITEMS } from './menus';
import { pageMarks, currentPage, pages } from './scene';

/** More tabs than this may not fit the narrowest canvas. */
const TABS_THAT_FIT = 4;

function pageItems(): Command[] {
  return pages.value.map((_, page) => ({
    id: `canvas.page-${page}`,
    label: `Page ${page + 1}`,
    checked: (): boolean => page === currentPage.value,
    run: (): void => void (view.page.value = page),
  }));
}

function opener(items: Menu['items']): (event: MouseEvent) => void {
  return ({ currentTarget }): void => {
    const { left, bottom } = (currentTarget as HTMLElement).getBoundingClientRect();
    showContextMenu(items, { x: left, y: bottom + 4 });
  };
}

/** Page tabs on the left, zoom on the right. */
@customElement('sp-canvas-bar')
export class CanvasBar extends EditorElement {
  static override styles = [
    EditorElement.styles,
    css`
      .bar {
        padding-left: 8px;
        border-bottom: 1px solid var(--line);
        background: var(--surface);
        contain: strict;
      }
      .pages {
        gap: 4px;
      }
      [role='tablist'] {
        gap: 4px;
        overflow-x: auto;
        scrollbar-width: none;
      }
      .new-page {
        flex: none;
        gap: 4px;
        height: var(--row-height);
        padding: 0 8px;
        border: 1px dashed var(--line-strong);
        border-radius: var(--radius);
      }
      .new-page[data-drop],
      button[role='tab']:has([data-drop]) {
        outline: 2px solid var(--accent-text);
        outline-offset: -2px;
        background: var(--accent-soft);
        color: var(--text);
      }
      button[role='tab'] {
        position: relative;
      }
      [aria-selected='false'] > [data-tip]::after {
        content: '';
        position: absolute;
        inset: 2px 2px auto auto;
        width: 6px;
        height: 6px;
        border-radius: 50%;
        background: var(--accent-text);
      }
      .zoom {
        width: 56px;
      }
    `,
  ];

  #shownPage = 0;

  /** The page whose tab is at this point of the window; the one after the last for "New page". */
  pageAt({ clientX, clientY }: MouseEvent): number | undefined {
    const tab = this.shadowRoot?.elementFromPoint(clientX, clientY)?.closest('[role=tab], .new-page');
    const page = (tab?.querySelector('[data-page]') ?? tab)?.getAttribute('data-page');
    return page ? Number(page) : undefined;
  }

  protected override updated(): void {
    if (this.#shownPage === currentPage.value) return;
    this.#shownPage = currentPage.value;
    this.renderRoot
      .querySelector('[aria-selected=true]')
      ?.scrollIntoView({ inline: 'nearest', block: 'nearest' });
  }

  #scrollTabs({ deltaY }: WheelEvent): void {
    this.renderRoot.querySelector('[role=tablist]')?.scrollBy(deltaY, 0);
  }

  override render(): TemplateResult {
    const drop = feedback.dropPage.value;
    const count = pages.value.length;
    const tabs = pages.value.map((_, page) => ({
      id: page,
      content: html`<span
        data-page=${page}
        ?data-drop=${page === drop}
        data-tip=${pageMarks.value.get(page) ?? nothing}
        >Page ${page + 1}</span
      >`,
    }));
    const percent = `${Math.round(view.zoom.value * 100)}%`;
    return html`<div class="bar">
      <div class="pages row grow" @wheel=${this.#scrollTabs}>
        ${tabList('Pages', tabs, currentPage.value, (page) => (view.page.value = page))}
        ${count > TABS_THAT_FIT ? button({ label: 'All Pages', icon: ChevronDown, look: 'icon-only', onClick: opener(pageItems) }) : nothing}
        ${
          isDragging.value
            ? html`<div class="new-page row muted" data-page=${count} ?data-drop=${count === drop}>
                ${icon(Plus, 14)}New page
              </div>`
            : nothing
        }
      </div>
      ${button({ label: 'Display Options', icon: Eye, look: 'icon-only', onClick: opener(DISPLAY_ITEMS) })}
      ${commandButton('canvas.zoom-out', 'icon-only')}
      <button
        type="button"
        class="quiet zoom"
        aria-label="Zoom: ${percent}"
        aria-haspopup="menu"
        @click=${opener(ZOOM_ITEMS)}
      >
        ${percent}
      </button>
      ${commandButton('canvas.zoom-in', 'icon-only')} ${commandButton('canvas.zoom-fit', 'icon-only')}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sp-canvas-bar': CanvasBar;
  }
}
