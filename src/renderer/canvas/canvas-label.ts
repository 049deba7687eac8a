import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { rectToScreen } from '../../core/canvas/viewport';
import { clamp, formatSize, turned, type Rect } from '../../core/geometry';
import { counted } from '../../core/notice';
import type { Piece } from '../../core/resolve/pieces';
import { EditorElement } from '../controls/editor-element';
import { kindIcon } from '../controls/icon';
import { problemsBySprite } from '../state/problems';
import { camera } from './camera';
import { feedback, hovered } from './feedback';
import { leadOf, membersOf } from './scene';

const GAP = 6;

function factsOf(piece: Piece): string {
  const facts = [
    formatSize(turned(piece, piece.rotated)),
    piece.rotated && 'rotated',
    leadOf(piece).sprite.pinned && 'pinned',
    piece.members.length > 1 && `merged with ${counted(piece.members.length - 1, 'duplicate')}`,
  ];
  return facts.filter(Boolean).join(' · ');
}

/** Names the sprite under the pointer, or gives the size that the page is being dragged to. */
@customElement('sp-canvas-label')
export class CanvasLabel extends EditorElement {
  static override styles = [
    EditorElement.styles,
    css`
      :host {
        position: absolute;
        inset: 0;
        contain: strict;
        pointer-events: none;
      }
      .label {
        position: absolute;
        max-width: min(400px, 100% - ${2 * GAP}px);
        padding: 4px 8px;
        border: 1px solid var(--line);
        border-radius: var(--radius);
        background: var(--surface-raised);
        font-size: var(--text-small);
      }
      .name {
        display: flex;
        min-width: 0;
        font-weight: 600;
      }
      /* Of a name that is too long, the class gives way first. */
      .class {
        flex-shrink: 1000;
        font-weight: normal;
      }
      .facts {
        flex: none;
      }
      .problem {
        align-items: start;
        gap: 4px;
        margin-top: 4px;
        overflow-wrap: anywhere;
      }
    `,
  ];

  /** What the label sits beside, in device pixels. */
  #subject(): Rect | undefined {
    const pointer = feedback.pageSize.value && feedback.pointer.value;
    if (pointer) return { ...pointer, width: 0, height: camera.px(16) };
    return hovered.value && rectToScreen(camera.viewport, hovered.value);
  }

  protected override updated(): void {
    const label = this.renderRoot.querySelector<HTMLElement>('.label');
    const subject = this.#subject();
    if (!label || !subject) return;
    const { width, height, scale } = camera.screen.value;
    const lowest = height / scale - label.offsetHeight - GAP;
    const below = (subject.y + subject.height) / scale + GAP;
    const top = below <= lowest ? below : subject.y / scale - label.offsetHeight - GAP;
    const left = clamp(subject.x / scale, GAP, width / scale - label.offsetWidth - GAP);
    label.style.translate = `${Math.round(left)}px ${Math.round(clamp(top, GAP, lowest))}px`;
  }

  override render(): TemplateResult | typeof nothing {
    const size = feedback.pageSize.value;
    if (size) return html`<div class="label">${formatSize(size)}</div>`;
    const piece = hovered.value;
    if (!piece) return nothing;
    const sprites = membersOf(piece);
    const problem = sprites.map(({ id }) => problemsBySprite.value.get(id)).find(Boolean);
    return html`<div class="label">
      <div class="row">
        <span class="name"
          ><span class="class clip muted">${sprites[0].className}/</span
          ><span class="clip">${sprites[0].subclass}</span></span
        >
        <span class="facts muted">${factsOf(piece)}</span>
      </div>
      ${problem && html`<div class="problem row">${kindIcon(problem.severity, 14)}${problem.message}</div>`}
    </div>`;
  }
}
