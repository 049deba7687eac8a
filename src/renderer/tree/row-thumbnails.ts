import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { TreeRow } from '../../core/tree/tree-rows';
import { EditorElement } from '../controls/editor-element';
import { drawThumbnail } from '../images/draw-image';
import { BLOCK_ROWS, imageOf, indentOf, LEAD_WIDTH, ROW_HEIGHT } from './tree-row';

/**
 * The thumbnails of one block of rows, on one canvas over them. Chromium gives every canvas a layer,
 * and one for each row would double the cost of a frame.
 */
@customElement('sp-row-thumbnails')
export class RowThumbnails extends EditorElement {
  static override styles = css`
    canvas {
      position: absolute;
      top: 0;
      left: 0;
      pointer-events: none;
    }
  `;

  @property({ attribute: false }) rows: readonly TreeRow[] = [];
  @property({ type: Number }) first = 0;
  @query('canvas') private canvas!: HTMLCanvasElement;

  protected override updated(): void {
    const { canvas } = this;
    const rows = this.rows.slice(this.first, this.first + BLOCK_ROWS);
    const device = (length: number): number => Math.round(length * devicePixelRatio);
    canvas.width = device(Math.max(0, ...rows.map(indentOf)) + LEAD_WIDTH);
    canvas.height = device(rows.length * ROW_HEIGHT);
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    const context = canvas.getContext('2d');
    rows.forEach((row, at) => {
      const image = row.kind === 'sprite' && imageOf(row.sprite);
      const corner = { x: device(indentOf(row)), y: device(at * ROW_HEIGHT + (ROW_HEIGHT - LEAD_WIDTH) / 2) };
      if (context && image) drawThumbnail(context, image, corner, device(LEAD_WIDTH));
    });
  }

  override render(): TemplateResult {
    return html`<canvas aria-hidden="true"></canvas>`;
  }
}
