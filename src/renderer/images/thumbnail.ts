import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { ImageFacts } from '../../core/sources/source-table';
import { EditorElement } from '../controls/editor-element';
import { crispScale, drawableOf } from './draw-image';

/** A sprite's kept pixels, centred in a square of `size` CSS pixels. */
@customElement('sp-thumbnail')
export class Thumbnail extends EditorElement {
  static override styles = css`
    :host {
      display: block;
      flex: none;
    }
    canvas {
      display: block;
    }
  `;

  @property({ attribute: false }) image?: ImageFacts;
  @property({ type: Number }) size = 16;
  @query('canvas') private canvas!: HTMLCanvasElement;

  protected override updated(): void {
    const side = Math.round(this.size * devicePixelRatio);
    const { canvas } = this;
    canvas.style.width = canvas.style.height = `${this.size}px`;
    canvas.width = canvas.height = side;
    const drawable = this.image && drawableOf(this.image);
    const context = canvas.getContext('2d');
    if (!drawable || !context) return;
    const scale = crispScale(drawable, canvas);
    const width = Math.max(1, Math.round(drawable.width * scale));
    const height = Math.max(1, Math.round(drawable.height * scale));
    context.imageSmoothingEnabled = scale < 1;
    context.imageSmoothingQuality = 'medium';
    context.drawImage(drawable, (side - width) >> 1, (side - height) >> 1, width, height);
  }

  override render(): TemplateResult {
    return html`<canvas aria-hidden="true"></canvas>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sp-thumbnail': Thumbnail;
  }
}
