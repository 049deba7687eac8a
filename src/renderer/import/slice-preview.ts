import { effect, signal } from '@preact/signals-core';
import { css, html, type TemplateResult } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { toSheet } from '../../core/canvas/viewport';
import { boundsOf, type Point, type Rect } from '../../core/geometry';
import { formatColor } from '../../core/pixels/css-color';
import { pixelsBetween } from '../../core/slicing/adjust';
import { screenPointOf } from '../canvas/camera';
import { listenToWheel } from '../canvas/input/wheel-input';
import { hasPrimaryModifier } from '../commands/shortcuts';
import { EditorElement } from '../controls/editor-element';
import { paintSlices } from './paint-slices';
import { SliceArtwork } from './slice-artwork';
import { cursorFor, startDrag, type Drag, type Press } from './slice-drags';
import { applyKey } from './slice-keys';
import type { SliceSession } from './slice-session';
import type { ImageView } from '../images/image-view';

/** In CSS pixels. */
const EDGE_REACH = 5;
const DRAG_THRESHOLD = 3;

/** A pointer that is down. Without `drag` it pans. */
interface Gesture {
  readonly from: Point;
  readonly drag?: Drag;
  last?: Point;
}

/** The image with its rectangles, which the mouse and the keyboard edit. */
@customElement('sp-slice-preview')
export class SlicePreview extends EditorElement {
  static override styles = [
    EditorElement.styles,
    css`
      :host {
        position: relative;
        display: block;
        min-height: 0;
      }
      canvas {
        position: absolute;
        width: 100%;
        height: 100%;
        border-radius: var(--radius);
        touch-action: none;
      }
    `,
  ];

  @query('canvas') private canvas!: HTMLCanvasElement;
  readonly #marquee = signal<Rect | undefined>(undefined);
  readonly #resizes = new ResizeObserver(([{ contentRect }]) => this.view.resize(contentRect));
  readonly #removed = new AbortController();
  #stopPainting?: () => void;
  #gesture?: Gesture;
  #spaceIsDown = false;

  constructor(
    private readonly session: SliceSession,
    private readonly view: ImageView,
  ) {
    super();
  }

  override focus(): void {
    this.canvas.focus();
  }

  protected override firstUpdated(): void {
    const { session, view, canvas } = this;
    const artwork = new SliceArtwork(session.image.pixels, session.keying, this.#removed.signal);
    this.#resizes.observe(canvas);
    listenToWheel(canvas, view, this.#removed.signal);
    this.#stopPainting = effect(() => {
      Object.assign(canvas, view.screen.value);
      const context = canvas.getContext('2d');
      const scene = { artwork: artwork.canvas, viewport: view.viewport, marquee: this.#marquee.value };
      if (context) paintSlices(context, { ...session.list.now, ...scene });
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
    this.#removed.abort();
    this.#stopPainting?.();
  }

  #pressOf(event: PointerEvent): Press {
    const { viewport } = this.view;
    return {
      at: toSheet(viewport, screenPointOf(this.canvas, event)),
      reach: (EDGE_REACH * devicePixelRatio) / viewport.zoom,
      extendsSelection: event.shiftKey || hasPrimaryModifier(event),
      draws: event.altKey,
    };
  }

  #pickKey(at: Point): void {
    const { pixels } = this.session.image;
    const { x, y } = pixelsBetween(pixels, at, at);
    const [r, g, b] = pixels.data.subarray(4 * (y * pixels.width + x));
    this.session.isPickingKey.value = false;
    this.session.change({ useKey: true, colorKey: formatColor({ r, g, b, a: 255 }) });
  }

  #down(event: PointerEvent): void {
    const pans = event.button !== 0 || this.#spaceIsDown;
    const press = this.#pressOf(event);
    if (!pans && this.session.isPickingKey.value) return this.#pickKey(press.at);
    this.canvas.setPointerCapture(event.pointerId);
    const drag = pans ? undefined : startDrag(this.session.list, press);
    this.#gesture = { from: screenPointOf(this.canvas, event), drag };
  }

  #move(event: PointerEvent): void {
    const { list, isPickingKey } = this.session;
    const gesture = this.#gesture;
    const press = this.#pressOf(event);
    if (!gesture) {
      this.canvas.style.cursor = this.#spaceIsDown
        ? 'grab'
        : isPickingKey.value
          ? 'cell'
          : cursorFor(list, press);
      return;
    }
    const { from, drag, last = from } = gesture;
    const point = screenPointOf(this.canvas, event);
    if (!gesture.last && Math.hypot(point.x - from.x, point.y - from.y) < DRAG_THRESHOLD * devicePixelRatio)
      return;
    gesture.last = point;
    if (!drag) return this.view.panBy({ x: point.x - last.x, y: point.y - last.y });
    if (drag.isMarquee)
      this.#marquee.value = pixelsBetween(list.image, toSheet(this.view.viewport, from), press.at);
    list.show(drag.stateAt(press.at));
  }

  #end(keep: boolean): void {
    const { list } = this.session;
    const { drag, last } = this.#gesture ?? {};
    this.#gesture = undefined;
    this.#marquee.value = undefined;
    if (!drag) return;
    if (!keep) list.show(drag.start);
    else if (!last) list.select(drag.clicked);
    else if (!drag.isMarquee) list.commit(list.now, drag.start);
  }

  /** False for a key that is left to the dialog. Escape closes it only when there is nothing else to call off. */
  #takeKey(event: KeyboardEvent): boolean {
    const { list, isPickingKey } = this.session;
    const { key } = event;
    if (this.#gesture) {
      if (key === 'Escape') this.#end(false);
    } else if (key === 'Escape' && isPickingKey.value) isPickingKey.value = false;
    else if (key === 'Escape' && list.now.selected.size > 0) list.select([]);
    else if (key === ' ') this.#spaceIsDown = true;
    else if (this.view.takeZoomKey(key)) return true;
    else if (applyKey(list, event)) {
      const latest = boundsOf([...list.now.selected].slice(-1));
      if (latest) this.view.reveal(latest);
    } else return false;
    return true;
  }

  override render(): TemplateResult {
    return html`<canvas
      role="application"
      aria-label="Slices"
      aria-description="Page Up and Page Down choose a rectangle, the arrow keys move it, and with Alt resize it."
      tabindex="0"
      @pointerdown=${this.#down}
      @pointermove=${this.#move}
      @pointerup=${(): void => this.#end(true)}
      @pointercancel=${(): void => this.#end(false)}
      @keydown=${(event: KeyboardEvent): void => void (this.#takeKey(event) && event.preventDefault())}
      @keyup=${(event: KeyboardEvent): void => void (this.#spaceIsDown &&= event.key !== ' ')}
      @blur=${(): void => void (this.#spaceIsDown = false)}
    ></canvas>`;
  }
}
