import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { PivotChoice } from '../../core/edits/sprite-data';
import type { Point } from '../../core/geometry';
import { counted } from '../../core/notice';
import { formatPercent } from '../../core/sprite-data/pivot';
import { button, checkbox } from '../controls/buttons';
import { Dialog } from '../controls/dialog';
import { parseNumber, selectField, textField } from '../controls/fields';
import { pivotPresets, pivotPresetStyles } from '../controls/pivot-presets';

export interface PivotSubject {
  readonly count: number;
  /** The classes whose default it may become. */
  readonly classes: readonly string[];
  readonly isDefault: boolean;
  readonly pivot: Point;
}

function asPercent({ x, y }: Point): Record<keyof Point, string> {
  return { x: formatPercent(x), y: formatPercent(y) };
}

@customElement('sp-pivot-dialog')
export class PivotDialog extends Dialog<PivotChoice> {
  static override styles = [
    Dialog.styles,
    pivotPresetStyles,
    css`
      .choice {
        align-items: start;
        gap: 16px;
      }
      .presets {
        margin-top: 20px;
      }
      .check {
        overflow-wrap: anywhere;
      }
    `,
  ];

  @state() private typed: Record<keyof Point, string>;
  @state() private unit: PivotChoice['unit'] = 'fraction';
  @state() private isDefault: boolean;
  @state() private wasRefused = false;

  constructor(private readonly subject: PivotSubject) {
    super();
    this.typed = asPercent(subject.pivot);
    this.isDefault = subject.isDefault;
  }

  get #point(): Point {
    const per = this.unit === 'fraction' ? 100 : 1;
    return { x: parseNumber(this.typed.x) / per, y: parseNumber(this.typed.y) / per };
  }

  #field(axis: keyof Point): TemplateResult {
    return textField({
      label: `Pivot ${axis.toUpperCase()}`,
      value: this.typed[axis],
      numeric: true,
      autofocus: axis === 'x',
      error: this.wasRefused && !Number.isFinite(this.#point[axis]) ? 'Enter a number.' : undefined,
      onInput: (text): void => void (this.typed = { ...this.typed, [axis]: text }),
    });
  }

  #closeWithFraction(point: Point | undefined): void {
    this.close({ unit: 'fraction', point, defaultFor: this.isDefault ? this.subject.classes : [] });
  }

  protected heading(): string {
    const { count, classes } = this.subject;
    return `Set the pivot of ${count > 0 ? counted(count, 'sprite') : classes[0]}`;
  }

  protected body(): TemplateResult {
    const { classes, count } = this.subject;
    const isFraction = this.unit === 'fraction';
    const choosePreset = (pivot: Point): void => {
      this.unit = 'fraction';
      this.typed = asPercent(pivot);
    };
    return html`<div class="stack">
      <div class="row choice">
        ${pivotPresets(isFraction ? this.#point : undefined, choosePreset)}
        <div class="stack grow">
          <div class="columns">${this.#field('x')} ${this.#field('y')}</div>
          ${selectField({
            label: 'Measured in',
            value: this.unit,
            disabled: count === 0,
            choices: [
              ['fraction', 'Percent of each image'],
              ['pixels', 'Pixels from the top left'],
            ],
            onChange: (unit): void => void (this.unit = unit),
          })}
        </div>
      </div>
      ${checkbox(
        `Default for new sprites of ${classes.length === 1 ? classes[0] : `these ${classes.length} classes`}`,
        this.isDefault && isFraction,
        (on) => (this.isDefault = on),
        {
          disabled: !isFraction || count === 0,
          tip: isFraction ? undefined : 'A default is measured in percent',
        },
      )}
    </div>`;
  }

  protected actions(): TemplateResult {
    return html`${button({ label: 'Clear Pivot', onClick: (): void => this.#closeWithFraction(undefined) })}
      <span class="grow"></span>${this.standardActions('Set Pivot')}`;
  }

  protected async submit(): Promise<void> {
    const point = this.#point;
    this.wasRefused = !Number.isFinite(point.x + point.y);
    if (this.wasRefused) await this.focusFirstError();
    else if (this.unit === 'pixels') this.close({ unit: 'pixels', point });
    else this.#closeWithFraction(point);
  }
}
