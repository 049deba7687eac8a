import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { clamp } from '../../core/geometry';
import { EditorElement } from './editor-element';
import { followDrag } from './input';

const KEY_STEP = 16;

/** The line between two panes, which resizes the one on its `side` by pointer or by arrow keys. */
@customElement('sp-splitter')
export class Splitter extends EditorElement {
  static override styles = [
    EditorElement.styles,
    css`
      :host {
        position: relative;
        z-index: 1;
        flex: 0 0 1px;
        background: var(--line);
      }
      div {
        position: absolute;
        inset: 0 -2px;
        cursor: col-resize;
        transition: background var(--fade);
      }
      div[aria-orientation='horizontal'] {
        inset: -2px 0;
        cursor: row-resize;
      }
      div:hover,
      div:focus-visible {
        outline: 0;
        background: var(--accent);
      }
    `,
  ];

  @property() label = '';
  @property() side: 'left' | 'right' | 'bottom' = 'left';
  @property({ type: Number }) size = 0;
  @property({ type: Number }) min = 0;
  @property({ type: Number }) max = 0;
  @property({ attribute: false }) resize: (size: number) => void = (): void => undefined;

  #positionOf(event: PointerEvent): number {
    return this.side === 'bottom' ? event.clientY : event.clientX;
  }

  #move(from: number, by: number): void {
    this.resize(Math.round(clamp(from + (this.side === 'left' ? by : -by), this.min, this.max)));
  }

  #press(event: PointerEvent): void {
    (event.target as HTMLElement).setPointerCapture(event.pointerId);
    const { size } = this;
    followDrag(event, {
      move: (moved): void => this.#move(size, this.#positionOf(moved) - this.#positionOf(event)),
      end: (dropped): void => void (dropped || this.resize(size)),
    });
  }

  #keyDown(event: KeyboardEvent): void {
    const direction = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    this.#move(this.size, direction * KEY_STEP);
  }

  override render(): TemplateResult {
    return html`<div
      role="separator"
      tabindex="0"
      aria-label=${this.label}
      aria-orientation=${this.side === 'bottom' ? 'horizontal' : 'vertical'}
      aria-valuenow=${this.size}
      aria-valuemin=${this.min}
      aria-valuemax=${this.max}
      @pointerdown=${this.#press}
      @keydown=${this.#keyDown}
    ></div>`;
  }
}
