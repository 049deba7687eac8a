import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { ZoomIn, ZoomOut } from 'lucide';
import { rectBetween, shifted, type Point, type Rect, type Size } from '../../core/geometry';
import { isLarge } from '../../core/pixels/image-part';
import type { ImageFacts } from '../../core/sources/source-table';
import { button } from '../controls/buttons';
import { EditorElement } from '../controls/editor-element';
import { crispScale, previewOf, type Preview } from '../images/draw-image';

/** The room kept around a picture in a well. */
export const WELL_MARGIN = 12;

/** Makes a component the sunken box that the properties view shows a picture in. */
export const wellStyles = css`
  :host {
    position: relative;
    display: block;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--surface-sunken);
    contain: strict;
  }
`;

const MOST_ZOOM = 32;

/** A sprite's untrimmed image, as large as fits. Its children lie over the image, in a box of the same size. */
@customElement('sp-sprite-stage')
export class SpriteStage extends EditorElement {
  static override styles = [
    EditorElement.styles,
    wellStyles,
    css`
      .scroller {
        display: grid;
        height: 100%;
        overflow: hidden;
      }
      :host([zoomable]) .scroller {
        height: calc(100% - var(--control-height));
        overflow: auto;
      }
      .margin {
        margin: auto;
        padding: ${WELL_MARGIN}px;
      }
      .frame {
        position: relative;
      }
      canvas {
        position: absolute;
      }
      .zoom {
        gap: 0;
        padding-left: 8px;
      }
    `,
  ];

  @property({ attribute: false }) image!: ImageFacts;
  @property() label = '';
  @property({ type: Boolean }) zoomable = false;
  @state() private room: Size = { width: 0, height: 0 };
  /** How many times the size that fits has been doubled. */
  @state() private doublings = 0;
  @query('.scroller') private scroller!: HTMLElement;
  @query('.frame') private frame!: HTMLElement;
  @query('canvas') private canvas!: HTMLCanvasElement;
  #drawn?: { readonly hash: string; readonly preview: Preview };

  constructor() {
    super();
    new ResizeObserver(() => {
      const { offsetWidth = 0, offsetHeight = 0 } = this.scroller ?? {};
      const within = (length: number): number => Math.max(1, length - 2 * WELL_MARGIN) * devicePixelRatio;
      this.room = { width: within(offsetWidth), height: within(offsetHeight) };
    }).observe(this);
  }

  /** The pointer's place in the image, in its pixels. */
  pointOf({ clientX, clientY }: Pick<PointerEvent, 'clientX' | 'clientY'>): Point {
    const { left, top, width, height } = this.frame.getBoundingClientRect();
    return {
      x: ((clientX - left) / width) * this.image.width,
      y: ((clientY - top) / height) * this.image.height,
    };
  }

  /** In device pixels, so that pixels stay square at any display scale. */
  get #scale(): number {
    const scale = crispScale(this.image, this.room) * 2 ** this.doublings;
    return scale > 1 ? Math.floor(scale) : scale;
  }

  async #zoom(by: number): Promise<void> {
    const { scroller } = this;
    const x = (scroller.scrollLeft + scroller.clientWidth / 2) / scroller.scrollWidth;
    const y = (scroller.scrollTop + scroller.clientHeight / 2) / scroller.scrollHeight;
    this.doublings += by;
    await this.updateComplete;
    scroller.scrollTo(
      x * scroller.scrollWidth - scroller.clientWidth / 2,
      y * scroller.scrollHeight - scroller.clientHeight / 2,
    );
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('image');
    if (before && (before.width !== this.image.width || before.height !== this.image.height))
      this.doublings = 0;
  }

  /** In CSS pixels. */
  #px(length: number): string {
    return `${(length * this.#scale) / devicePixelRatio}px`;
  }

  /** Of the kept pixels. */
  #visibleArea(): Rect {
    const { left, top, right, bottom } = this.scroller.getBoundingClientRect();
    const corners = [
      this.pointOf({ clientX: left, clientY: top }),
      this.pointOf({ clientX: right, clientY: bottom }),
    ];
    return shifted(rectBetween(corners[0], corners[1]), { x: -this.image.box.x, y: -this.image.box.y });
  }

  protected override updated(): void {
    const { canvas, image } = this;
    const isMagnified = this.doublings > 0 && isLarge(image.box);
    const fresh = previewOf(image, this.#scale, isMagnified ? this.#visibleArea() : undefined);
    // Until another part of the same image arrives, the last one stands in.
    const preview = fresh ?? (this.#drawn?.hash === image.hash ? this.#drawn.preview : undefined);
    if (preview?.canvas !== this.#drawn?.preview.canvas) {
      canvas.width = preview?.canvas.width ?? 1;
      canvas.height = preview?.canvas.height ?? 1;
      if (preview) canvas.getContext('2d')?.drawImage(preview.canvas, 0, 0);
    }
    this.#drawn = preview && { hash: image.hash, preview };
    const { x, y, width, height } = preview ? shifted(preview.area, image.box) : image.box;
    Object.assign(canvas.style, {
      left: this.#px(x),
      top: this.#px(y),
      width: this.#px(width),
      height: this.#px(height),
      imageRendering: this.#scale >= 1 ? 'pixelated' : 'auto',
    });
  }

  #zoomBar(): TemplateResult {
    const step = (by: number) => (): void => void this.#zoom(by);
    return html`<div class="zoom row">
      <span class="grow hint">${Math.round(this.#scale * 100)}%</span>
      ${button({ label: 'Reduce', icon: ZoomOut, look: 'icon-only', disabled: this.doublings === 0, onClick: step(-1) })}
      ${button({ label: 'Magnify', icon: ZoomIn, look: 'icon-only', disabled: this.#scale >= MOST_ZOOM, onClick: step(1) })}
    </div>`;
  }

  override render(): TemplateResult {
    const { width, height, box } = this.image;
    return html`<div class="scroller" @scroll=${(): void => void (isLarge(box) && this.requestUpdate())}>
        <div class="margin">
          <div class="frame checker" .style=${`width: ${this.#px(width)}; height: ${this.#px(height)}`}>
            <canvas role="img" aria-label=${this.label}></canvas>
            <slot></slot>
          </div>
        </div>
      </div>
      ${this.zoomable ? this.#zoomBar() : nothing}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sp-sprite-stage': SpriteStage;
  }
}
