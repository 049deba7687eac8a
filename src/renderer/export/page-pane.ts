import { css, html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { rectToScreen, visibleArea } from '../../core/canvas/viewport';
import { rectOf, type Rect, type Size } from '../../core/geometry';
import { collectBatches } from '../../core/ipc/pixel-batch';
import { partOver, pixelKey, stepFor } from '../../core/pixels/image-part';
import { listenToWheel } from '../canvas/input/wheel-input';
import { checkerboard, palette } from '../canvas/paint/palette';
import { EditorElement } from '../controls/editor-element';
import { arrowStep, followDrag } from '../controls/input';
import type { ImageView } from '../images/image-view';
import { imageDataOf } from '../images/pixel-cache';
import { engine, messages } from '../state/window';

/** In CSS pixels. */
const CHECKER = 6;
const KEY_PAN = 32;
/** A part reaches to multiples of this, so that a little panning needs no other. */
const PART_GRID = 256;

/** One side of the page that is open in the engine process. */
export interface ShownPage extends Size {
  readonly hash: string;
}

/** Shows a page. Panes that share a `view` zoom and pan together. Only what is in sight is fetched, at the size shown. */
@customElement('sp-page-pane')
export class PagePane extends EditorElement {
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
        background: var(--surface-sunken);
        cursor: grab;
        touch-action: none;
      }
    `,
  ];

  @property() label = '';
  @property({ attribute: false }) page!: ShownPage;
  @property({ attribute: false }) view!: ImageView;

  /** It stays until the next one has come, so that zooming shows no gaps. */
  @state() private picture?: { readonly key: string; readonly canvas: OffscreenCanvas; readonly area: Rect };
  @query('canvas') private canvas!: HTMLCanvasElement;
  readonly #resizes = new ResizeObserver(([{ contentRect }]) => this.view.resize(contentRect));
  #listening = new AbortController();
  #fetching = new AbortController();
  #wanted = '';

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
    this.#listening.abort();
    this.#fetching.abort();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('view')) this.picture = undefined;
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('view')) {
      this.#listening.abort();
      this.#listening = new AbortController();
      listenToWheel(this.canvas, this.view, this.#listening.signal);
      // Observing anew reports the size again.
      this.#resizes.disconnect();
      this.#resizes.observe(this.canvas);
    }
    this.#fetchWhatShows();
    this.#paint();
  }

  #fetchWhatShows(): void {
    const { page, view } = this;
    const { viewport } = view;
    const area = partOver(page, visibleArea(viewport, view.screen.value), stepFor(viewport.zoom), PART_GRID);
    const key = pixelKey(page.hash, area);
    if (key === this.#wanted || view.screen.value.width === 1) return;
    this.#wanted = key;
    this.#fetching.abort();
    const { signal } = (this.#fetching = new AbortController());
    void messages.attempt(async () => {
      const batches = collectBatches([key], (request) => engine.call('previewPixels', request, { signal }));
      for await (const [[, pixels]] of batches) {
        const canvas = new OffscreenCanvas(pixels.width, pixels.height);
        canvas.getContext('2d')?.putImageData(imageDataOf(pixels), 0, 0);
        this.picture = { key, canvas, area };
      }
    });
  }

  #paint(): void {
    const { viewport, screen } = this.view;
    const context = Object.assign(this.canvas, screen.value).getContext('2d');
    if (!context) return;
    const whole = rectToScreen(viewport, rectOf(this.page));
    const pattern = checkerboard(palette.value, Math.round(CHECKER * devicePixelRatio));
    pattern?.setTransform({ e: whole.x, f: whole.y });
    context.fillStyle = pattern ?? '';
    context.fillRect(whole.x, whole.y, whole.width, whole.height);
    this.canvas.ariaBusy = String(this.picture?.key !== this.#wanted);
    if (!this.picture) return;
    const { x, y, width, height } = rectToScreen(viewport, this.picture.area);
    context.imageSmoothingEnabled = viewport.zoom < 1;
    context.drawImage(this.picture.canvas, x, y, width, height);
  }

  #drag(press: PointerEvent): void {
    let last = press;
    const move = (event: PointerEvent): void => {
      const [x, y] = [event.clientX - last.clientX, event.clientY - last.clientY];
      this.view.panBy({ x: x * devicePixelRatio, y: y * devicePixelRatio });
      last = event;
    };
    followDrag(press, { move, end: (): undefined => undefined });
  }

  #keyDown(event: KeyboardEvent): void {
    const step = arrowStep(event);
    const by = -KEY_PAN * devicePixelRatio;
    if (step) this.view.panBy({ x: step.x * by, y: step.y * by });
    else if (!this.view.takeZoomKey(event.key)) return;
    event.preventDefault();
  }

  override render(): TemplateResult {
    return html`<canvas
      role="application"
      aria-label=${this.label}
      aria-description="The arrow keys pan, plus and minus zoom, and 0 shows the whole page."
      tabindex="0"
      @pointerdown=${this.#drag}
      @keydown=${this.#keyDown}
    ></canvas>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sp-page-pane': PagePane;
  }
}
