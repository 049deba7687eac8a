import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { sameData } from '../../core/data/same-data';
import { setBorders } from '../../core/edits/sprite-data';
import type { Insets } from '../../core/geometry';
import { spriteLabel, type Sheet, type Sprite } from '../../core/model/sheet';
import { inputError } from '../../core/notice';
import { defaultData } from '../../core/resolve/sprite-contents';
import type { ImageFacts } from '../../core/sources/source-table';
import { bordersFault, bordersInFile, NO_BORDERS } from '../../core/sprite-data/borders';
import { axisOf, fromEdge, widestBorder, withBorder, type Edge } from '../../core/sprite-data/nine-slice';
import { button } from '../controls/buttons';
import { EditorElement } from '../controls/editor-element';
import { parseNumber } from '../controls/fields';
import { arrowStep, followDrag } from '../controls/input';
import { ruleLink } from '../rules/rule-link';
import { store } from '../state/window';
import { editInRun } from './inspected';
import type { SpriteStage } from './sprite-stage';
import '../controls/live-field';
import './nine-slice-preview';
import './sprite-stage';

const EDGES = [
  ['left', 'Left'],
  ['top', 'Top'],
  ['right', 'Right'],
  ['bottom', 'Bottom'],
] as const;

const STEP_LABEL = 'Set nine-slice borders';

/** Borders that say the same as the file or a rule are not stored, so that the sprite goes on following that. */
function givingBorders(sprite: Sprite, borders: Insets): (sheet: Sheet) => Sheet {
  const isDefault = sameData(borders, defaultData(sprite, store.draft).data.borders ?? NO_BORDERS);
  const { data, fileData, sourceScale = 1 } = store.resolved.byId(sprite.id) ?? {};
  const kept =
    sourceScale === 1
      ? borders
      : bordersInFile(borders, data?.borders ?? NO_BORDERS, fileData?.borders ?? NO_BORDERS, sourceScale);
  return (sheet: Sheet): Sheet => setBorders(sheet, [sprite.id], isDefault ? undefined : kept);
}

@customElement('sp-nine-slice-editor')
export class NineSliceEditor extends EditorElement {
  static override styles = [
    EditorElement.styles,
    css`
      :host {
        display: flex;
        flex: 1;
        flex-direction: column;
        gap: 8px;
      }
      sp-sprite-stage {
        flex: 3 0 148px;
        max-height: 520px;
      }
      sp-nine-slice-preview {
        flex: 2 0 104px;
        max-height: 360px;
      }
      .edges {
        gap: 4px;
      }
      .guide {
        position: absolute;
        display: grid;
        place-items: center;
        outline: 0;
        touch-action: none;
      }
      .guide.x {
        inset: -8px auto;
        width: 9px;
        cursor: ew-resize;
        translate: -50% 0;
      }
      .guide.y {
        inset: auto -8px;
        height: 9px;
        cursor: ns-resize;
        translate: 0 -50%;
      }
      /* White within black, which shows on any art. */
      .guide::before,
      .guide::after {
        grid-area: 1 / 1;
        background: white;
        box-shadow: 0 0 0 1px #0009;
        content: '';
      }
      .guide.x::before {
        width: 1px;
        height: 100%;
      }
      .guide.y::before {
        width: 100%;
        height: 1px;
      }
      .guide::after {
        width: 7px;
        height: 7px;
        border-radius: 2px;
      }
      .guide:hover::after,
      .guide:focus::after {
        background: var(--accent);
        box-shadow:
          0 0 0 2px white,
          0 0 0 3px black;
      }
    `,
  ];

  @property({ attribute: false }) sprite!: Sprite;
  @property({ attribute: false }) image!: ImageFacts;
  /** The borders under the pointer; the sheet changes only on the drop. */
  @state() private dragged?: Insets;
  @query('sp-sprite-stage') private stage!: SpriteStage;

  get #borders(): Insets {
    return this.dragged ?? store.resolved.byId(this.sprite.id)?.data.borders ?? NO_BORDERS;
  }

  #withGuideAt(edge: Edge, position: number): Insets {
    return withBorder(this.#borders, edge, fromEdge(edge, position, this.image), this.image);
  }

  #press(press: PointerEvent, edge: Edge): void {
    if (press.button !== 0) return;
    const along = (event: PointerEvent): number => this.stage.pointOf(event)[axisOf(edge)];
    const grip = fromEdge(edge, this.#borders[edge], this.image) - along(press);
    followDrag(press, {
      move: (event): void => void (this.dragged = this.#withGuideAt(edge, along(event) + grip)),
      end: (dropped): void => {
        if (dropped && this.dragged) store.edit(STEP_LABEL, givingBorders(this.sprite, this.dragged));
        this.dragged = undefined;
      },
    });
  }

  #keyDown(event: KeyboardEvent, edge: Edge): void {
    const position = fromEdge(edge, this.#borders[edge], this.image);
    const step = arrowStep(event)?.[axisOf(edge)];
    const isClearing = event.key === 'Delete' || event.key === 'Backspace';
    if (step === undefined && !isClearing) return;
    event.preventDefault();
    const borders = isClearing
      ? { ...this.#borders, [edge]: 0 }
      : this.#withGuideAt(edge, position + (step ?? 0));
    editInRun(STEP_LABEL, `${edge} ${this.sprite.id}`, givingBorders(this.sprite, borders));
  }

  #guide(edge: Edge, label: string): TemplateResult {
    const { image } = this;
    const axis = axisOf(edge);
    const position = fromEdge(edge, this.#borders[edge], image);
    return html`<div
      class="guide ${axis}"
      role="slider"
      tabindex="0"
      aria-label="${label} guide"
      aria-orientation=${axis === 'x' ? 'horizontal' : 'vertical'}
      aria-valuemin="0"
      aria-valuemax=${widestBorder(this.#borders, edge, image)}
      aria-valuenow=${this.#borders[edge]}
      .style=${axis === 'x' ? `left: ${(position / image.width) * 100}%` : `top: ${(position / image.height) * 100}%`}
      @pointerdown=${(event: PointerEvent): void => this.#press(event, edge)}
      @keydown=${(event: KeyboardEvent): void => this.#keyDown(event, edge)}
    ></div>`;
  }

  #field(edge: Edge, label: string): TemplateResult {
    const { sprite, image } = this;
    const before = this.#borders;
    const commit = (text: string, run: string): void => {
      const borders = { ...before, [edge]: parseNumber(text) };
      // Borders that a shrunken image has outgrown can only be mended one at a time.
      const fault = bordersFault(borders, image);
      if (fault && !(borders[edge] < before[edge] && bordersFault(before, image)))
        throw inputError('bad-value', fault);
      store.edit(STEP_LABEL, givingBorders(sprite, borders), run);
    };
    return html`<sp-live-field
      label=${label}
      numeric
      .owner=${sprite.id}
      .value=${String(before[edge])}
      .commit=${commit}
    ></sp-live-field>`;
  }

  #resetButton(label: string, borders: Insets): TemplateResult {
    const onClick = (): void => store.edit(STEP_LABEL, givingBorders(this.sprite, borders));
    return button({ label, disabled: sameData(borders, this.#borders), onClick });
  }

  override render(): TemplateResult {
    const { sprite, image } = this;
    const { data, origins } = defaultData(sprite, store.draft);
    const resetLabel = origins.borders === 'rule' ? 'As in the Rule' : 'As in the File';
    const rule =
      !sprite.borders && origins.borders === 'rule' && store.resolved.byId(sprite.id)?.ruling.last.borders;
    return html`<sp-sprite-stage zoomable label=${spriteLabel(sprite)} .image=${image}>
        ${EDGES.map(([edge, label]) => this.#guide(edge, label))}
      </sp-sprite-stage>
      <div class="columns edges">${EDGES.map(([edge, label]) => this.#field(edge, label))}</div>
      ${rule ? html`<p class="hint">From the rule ${ruleLink(rule)}.</p>` : nothing}
      <sp-nine-slice-preview .image=${image} .borders=${this.#borders}></sp-nine-slice-preview>
      <div class="columns">
        ${this.#resetButton('Clear Borders', NO_BORDERS)}
        ${data.borders && this.#resetButton(resetLabel, data.borders)}
      </div>`;
  }
}
