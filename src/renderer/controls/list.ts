import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { ref } from 'lit/directives/ref.js';
import { clamp } from '../../core/geometry';
import { EditorElement } from './editor-element';

/** A listbox of equal rows that renders only those in view. The selection follows clicks and arrow keys. */
@customElement('sp-list')
export class List extends EditorElement {
  static override styles = [
    EditorElement.styles,
    css`
      :host {
        display: block;
        min-height: 0;
        contain: strict;
      }
      [role='listbox'] {
        height: 100%;
        overflow: hidden auto;
        overflow-anchor: none;
      }
      [role='option'] {
        height: var(--item-height);
        padding: 0 12px;
      }
      [role='option']:hover {
        background: var(--hover);
      }
      [role='option'][aria-selected='true'] {
        background: var(--accent-soft);
        box-shadow: inset 2px 0 var(--accent-text);
      }
      .two-lines {
        display: -webkit-box;
        overflow: hidden;
        overflow-wrap: anywhere;
        -webkit-box-orient: vertical;
        -webkit-line-clamp: 2;
      }
    `,
  ];

  @property() label = '';
  @property({ type: Number }) count = 0;
  @property({ type: Number }) selected = -1;
  @property({ type: Number }) itemHeight = 24;
  @property({ attribute: false }) renderItem: (index: number) => unknown = (): unknown => nothing;
  /** `activated` is true for a click or Enter, and false for a move by arrow key. */
  @property({ attribute: false }) choose: (index: number, activated: boolean) => void = (): void => undefined;

  @state() private firstShown = 0;
  @query('[role=listbox]') private box!: HTMLElement;

  protected override updated(changed: PropertyValues<this>): void {
    this.style.setProperty('--item-height', `${this.itemHeight}px`);
    if (!changed.has('selected') || this.selected < 0) return;
    const top = this.selected * this.itemHeight;
    this.box.scrollTop = clamp(this.box.scrollTop, top + this.itemHeight - this.box.clientHeight, top);
  }

  override focus(): void {
    this.box.focus();
  }

  /** Also for a text field that steers the list while it keeps the focus. */
  readonly handleKey = (event: KeyboardEvent): void => {
    const page = Math.floor(this.box.clientHeight / this.itemHeight);
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, Enter: 0 }[event.key];
    const jump =
      event.currentTarget === this.box ? { Home: -this.count, End: this.count }[event.key] : undefined;
    const by = step ?? jump;
    if (by === undefined || this.count === 0) return;
    event.preventDefault();
    this.choose(clamp(this.selected + by, 0, this.count - 1), event.key === 'Enter');
  };

  override render(): TemplateResult {
    const length = Math.min(this.count, Math.ceil(screen.height / this.itemHeight) + 2);
    const first = Math.min(this.firstShown, this.count - length);
    const pad = (element?: Element): void => {
      if (!(element instanceof HTMLElement)) return;
      element.style.height = `${this.count * this.itemHeight}px`;
      element.style.paddingTop = `${first * this.itemHeight}px`;
    };
    const active = this.selected >= first && this.selected < first + length;
    return html`<div
      role="listbox"
      tabindex="0"
      aria-label=${this.label}
      aria-activedescendant=${active ? `item-${this.selected}` : nothing}
      @scroll=${(): void => void (this.firstShown = Math.floor(this.box.scrollTop / this.itemHeight))}
      @keydown=${this.handleKey}
    >
      <div ${ref(pad)}>
        ${Array.from({ length }, (_, offset) => first + offset).map(
          (index) =>
            html`<div
              id="item-${index}"
              class="row"
              role="option"
              aria-selected=${index === this.selected}
              aria-posinset=${index + 1}
              aria-setsize=${this.count}
              @click=${(): void => this.choose(index, true)}
            >
              ${this.renderItem(index)}
            </div>`,
        )}
      </div>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sp-list': List;
  }
}
