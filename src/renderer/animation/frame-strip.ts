import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { ImageOff } from 'lucide';
import { clamp } from '../../core/geometry';
import type { AnimationFrame } from '../../core/model/animation';
import { EditorElement } from '../controls/editor-element';
import { icon } from '../controls/icon';
import { followDrag } from '../controls/input';
import { store } from '../state/window';
import '../images/thumbnail';

const CELL = 44;

/** An animation's frames in a row. Dragging one, or Alt with an arrow key, moves it; Delete takes it out. */
@customElement('sp-frame-strip')
export class FrameStrip extends EditorElement {
  static override styles = [
    EditorElement.styles,
    css`
      :host {
        display: block;
        min-width: 0;
      }
      [role='listbox'] {
        display: flex;
        overflow: auto hidden;
      }
      [role='option'] {
        position: relative;
        flex: none;
        width: ${CELL - 4}px;
        margin: 2px;
        padding: 3px;
        border: 1px solid var(--line);
        border-radius: var(--radius);
        background: var(--field);
      }
      [aria-selected='true'] {
        background: var(--accent-soft);
        box-shadow: 0 0 0 2px var(--accent-text);
      }
      .absent {
        display: grid;
        place-content: center;
        height: 32px;
      }
      .timed::after {
        content: '';
        position: absolute;
        inset: auto 4px 1px;
        border-bottom: 2px dotted var(--text-muted);
      }
    `,
  ];

  @property({ attribute: false }) frames: readonly AnimationFrame[] = [];
  @property({ type: Number }) selected = 0;
  @property({ attribute: false }) choose: (index: number) => void = (): void => undefined;
  /** Left out, the frames cannot be changed. `index` is the frame to show afterwards. */
  @property({ attribute: false }) change?: (frames: AnimationFrame[], index: number) => void;

  @state() private drag?: { from: number; to: number };
  @query('[role=listbox]') private box!: HTMLElement;

  protected override updated(changed: PropertyValues<this>): void {
    if (!changed.has('selected') && !this.drag) return;
    const left = (this.drag?.to ?? this.selected) * CELL;
    this.box.scrollLeft = clamp(this.box.scrollLeft, left + CELL - this.box.clientWidth, left);
  }

  #moved(from: number, to: number): AnimationFrame[] {
    return this.frames.toSpliced(from, 1).toSpliced(to, 0, this.frames[from]);
  }

  #indexAt(event: PointerEvent): number {
    return Math.floor((event.clientX - this.box.getBoundingClientRect().left + this.box.scrollLeft) / CELL);
  }

  #press(event: PointerEvent): void {
    if (event.target === this.box || event.button !== 0) return;
    const from = this.#indexAt(event);
    this.choose(from);
    if (!this.change) return;
    this.box.setPointerCapture(event.pointerId);
    this.drag = { from, to: from };
    followDrag(event, {
      move: (moved): void =>
        void (this.drag = { from, to: clamp(this.#indexAt(moved), 0, this.frames.length - 1) }),
      end: (dropped): void => {
        const to = this.drag?.to ?? from;
        this.drag = undefined;
        if (dropped && to !== from) this.change?.(this.#moved(from, to), to);
      },
    });
  }

  #keyDown(event: KeyboardEvent): void {
    const { length } = this.frames;
    const step = { ArrowLeft: -1, ArrowRight: 1, Home: -length, End: length }[event.key];
    const to = clamp(this.selected + (step ?? 0), 0, length - 1);
    if (step && event.altKey) this.change?.(this.#moved(this.selected, to), to);
    else if (step) this.choose(to);
    else if (event.key !== 'Delete' && event.key !== 'Backspace') return;
    else this.change?.(this.frames.toSpliced(this.selected, 1), Math.max(0, this.selected - 1));
    event.preventDefault();
  }

  #frame({ spriteId, duration }: AnimationFrame, position: number): TemplateResult {
    const { sprite, image } = store.resolved.byId(spriteId) ?? {};
    const name = `${sprite?.subclass}${duration === undefined ? '' : `, ${duration} ms`}`;
    return html`<div
      id="frame-${position}"
      role="option"
      class=${duration === undefined ? nothing : 'timed'}
      aria-label=${name}
      aria-selected=${position === (this.drag?.to ?? this.selected)}
      data-tip=${name}
    >
      ${image ? html`<sp-thumbnail size="32" .image=${image}></sp-thumbnail>` : html`<span class="absent error">${icon(ImageOff)}</span>`}
    </div>`;
  }

  override render(): TemplateResult {
    const frames = this.drag ? this.#moved(this.drag.from, this.drag.to) : this.frames;
    return html`<div
      role="listbox"
      tabindex="0"
      aria-label="Frames"
      aria-orientation="horizontal"
      aria-activedescendant="frame-${this.selected}"
      @pointerdown=${this.#press}
      @keydown=${this.#keyDown}
    >
      ${frames.map((frame, position) => this.#frame(frame, position))}
    </div>`;
  }
}
