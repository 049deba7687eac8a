import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { placePivot, setPivot } from '../../core/edits/sprite-data';
import type { Point } from '../../core/geometry';
import { spriteLabel, type Sheet, type Sprite } from '../../core/model/sheet';
import type { ImageFacts } from '../../core/sources/source-table';
import { CENTER, pivotInPixels, snapPivot } from '../../core/sprite-data/pivot';
import { button } from '../controls/buttons';
import { EditorElement } from '../controls/editor-element';
import { parseNumber } from '../controls/fields';
import { arrowStep, followDrag } from '../controls/input';
import { pivotPresets, pivotPresetStyles } from '../controls/pivot-presets';
import { ruleLink } from '../rules/rule-link';
import { store } from '../state/window';
import { editInRun } from './inspected';
import type { SpriteStage } from './sprite-stage';
import '../controls/live-field';
import './sprite-stage';

@customElement('sp-pivot-editor')
export class PivotEditor extends EditorElement {
  static override styles = [
    EditorElement.styles,
    pivotPresetStyles,
    css`
      :host {
        display: flex;
        flex: 1;
        flex-direction: column;
        gap: 12px;
      }
      sp-sprite-stage {
        flex: 1 0 160px;
        max-height: 520px;
      }
      .surface {
        position: absolute;
        inset: -12px;
        cursor: crosshair;
        touch-action: none;
      }
      /* White within black, which shows on any art. */
      .handle {
        position: absolute;
        width: 15px;
        height: 15px;
        border: 2px solid white;
        border-radius: 50%;
        outline-offset: 2px;
        background: radial-gradient(circle, white 1.5px, var(--accent) 2px 3px, transparent 3.5px);
        box-shadow:
          0 0 0 1px black,
          inset 0 0 0 1px black;
        cursor: move;
        touch-action: none;
        translate: -50% -50%;
      }
      .handle.unset {
        border-style: dotted;
        background: none;
      }
      .values {
        align-items: start;
        gap: 12px;
      }
    `,
  ];

  @property({ attribute: false }) sprite!: Sprite;
  @property({ attribute: false }) image!: ImageFacts;
  /** The pivot under the pointer; the sheet changes only on the drop. */
  @state() private dragged?: Point;
  @query('sp-sprite-stage') private stage!: SpriteStage;
  @query('.handle') private handle!: HTMLElement;

  get #pivot(): Point | undefined {
    return this.dragged ?? store.resolved.byId(this.sprite.id)?.data.pivot;
  }

  get #pixels(): Point {
    return pivotInPixels(this.#pivot ?? CENTER, this.image);
  }

  #set(pivot: Point | undefined): void {
    store.edit(pivot ? 'Set pivot' : 'Clear pivot', (sheet) => setPivot(sheet, [this.sprite.id], pivot));
  }

  #press(press: PointerEvent): void {
    if (press.button !== 0) return;
    press.preventDefault();
    this.handle.focus({ preventScroll: true });
    const move = (event: PointerEvent): void =>
      void (this.dragged = snapPivot(this.stage.pointOf(event), this.image));
    const end = (dropped: boolean): void => {
      if (dropped && this.dragged) store.edit('Set pivot', this.#mover()({}));
      this.dragged = undefined;
    };
    if (press.target !== this.handle) move(press);
    followDrag(press, { move, end });
  }

  /** Holds on to the sprite, as a field may commit after another has been selected. */
  #mover(): (change: Partial<Point>) => (sheet: Sheet) => Sheet {
    const { sprite } = this;
    const pixels = this.#pixels;
    return (change: Partial<Point>) =>
      (sheet: Sheet): Sheet =>
        placePivot(store.resolved.with(sheet), [sprite.id], { ...pixels, ...change });
  }

  #keyDown(event: KeyboardEvent): void {
    const step = arrowStep(event);
    const { x, y } = this.#pixels;
    if (step) editInRun('Set pivot', this.sprite.id, this.#mover()({ x: x + step.x, y: y + step.y }));
    else if (event.key === 'Delete' || event.key === 'Backspace') this.#set(undefined);
    else return;
    event.preventDefault();
  }

  #field(axis: keyof Point): TemplateResult {
    const move = this.#mover();
    return html`<sp-live-field
      label="Pivot ${axis.toUpperCase()}"
      numeric
      placeholder="None"
      .owner=${this.sprite.id}
      .value=${this.#pivot ? String(this.#pixels[axis]) : ''}
      .commit=${(text: string, run: string): void => store.edit('Set pivot', move({ [axis]: parseNumber(text) }), run)}
    ></sp-live-field>`;
  }

  /** It does not follow a drag: a longer text would resize the image under the pointer. */
  #origin(): TemplateResult | string {
    const { origins, ruling } = store.resolved.byId(this.sprite.id) ?? {};
    if (!origins?.pivot) return 'No pivot is set. Click the image or choose a preset.';
    const stays = this.sprite.pivotCanvas ? 'on its pixel' : 'relative';
    if (origins.pivot === 'user')
      return `In pixels from the top left. It stays ${stays} if the canvas grows.`;
    const unit = 'pixels from the top left of the untrimmed image.';
    const rule = origins.pivot === 'rule' && ruling?.last.pivot;
    return rule ? html`From the rule ${ruleLink(rule)}, in ${unit}` : `From the source file, in ${unit}`;
  }

  override render(): TemplateResult {
    const { sprite, image } = this;
    const { x, y } = this.#pivot ?? CENTER;
    return html`<sp-sprite-stage zoomable label=${spriteLabel(sprite)} .image=${image}>
        <div class="surface" @pointerdown=${this.#press}></div>
        <div
          class="handle ${this.#pivot ? '' : 'unset'}"
          role="application"
          aria-roledescription="point"
          aria-label="Pivot point"
          aria-description="The arrow keys move it, and Delete clears it."
          tabindex="0"
          .style=${`left: ${x * 100}%; top: ${y * 100}%`}
          @pointerdown=${this.#press}
          @keydown=${this.#keyDown}
        ></div>
      </sp-sprite-stage>
      <div class="row values">
        ${pivotPresets(this.#pivot, (pivot) => this.#set(pivot))}
        <div class="stack grow">
          <div class="columns">${this.#field('x')} ${this.#field('y')}</div>
          ${button({ label: 'Clear Pivot', disabled: !sprite.pivot, onClick: (): void => this.#set(undefined) })}
        </div>
      </div>
      <p class="hint origin">${this.#origin()}</p>`;
  }
}
