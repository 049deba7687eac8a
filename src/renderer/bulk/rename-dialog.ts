import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { spriteLabel, type Sprite } from '../../core/model/sheet';
import { KEEP_NAMES, planRename, type PlannedName, type RenameRule } from '../../core/names/batch-rename';
import { counted, InputError } from '../../core/notice';
import { rangeFault } from '../../core/pages/settings-faults';
import { checkbox } from '../controls/buttons';
import { Dialog } from '../controls/dialog';
import { parseNumber, selectField, textField } from '../controls/fields';
import { kindIcon } from '../controls/icon';
import { memoizeLast } from '../state/memoize-last';
import { store } from '../state/window';
import '../controls/list';

const NUMBER_FIELDS = {
  start: { label: 'Start at', min: 0, max: 999_999 },
  digits: { label: 'Digits', min: 1, max: 9 },
} as const;
type NumberField = keyof typeof NUMBER_FIELDS;

const FAULTS = { blank: 'Blank', taken: 'Clash' } as const;

const tryPlan = memoizeLast(
  (
    sprites: readonly Sprite[],
    ids: ReadonlySet<string>,
    rule: RenameRule,
  ): { plan: PlannedName[]; error?: string } => {
    try {
      return { plan: planRename(sprites, ids, rule) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { plan: planRename(sprites, ids, KEEP_NAMES), error: error.message };
    }
  },
);

function previewRow({ sprite, name, changed, fault }: PlannedName): TemplateResult {
  const style = fault ? 'error' : changed ? '' : 'muted';
  return html`<span class="grow clip muted" data-tip=${spriteLabel(sprite)}>${spriteLabel(sprite)}</span>
    <span class="muted">→</span>
    <span class="grow row ${style}">
      <span class="grow clip" data-tip=${spriteLabel(name)}>${spriteLabel(name)}</span>
      ${fault ? html`${kindIcon('error', 14)}${FAULTS[fault]}` : nothing}
    </span>`;
}

function summaryOf(plan: readonly PlannedName[]): string {
  const count = (fault: PlannedName['fault']): number => plan.filter((it) => it.fault === fault).length;
  if (count('blank') > 0) return `${counted(count('blank'), 'name')} would be blank.`;
  if (count('taken') > 0) return `${counted(count('taken'), 'name')} would clash.`;
  return `${counted(plan.filter(({ changed }) => changed).length, 'name')} will change.`;
}

/** Find and replace, and numbering, over the selected sprites. It gives the names that change. */
@customElement('sp-rename-dialog')
export class RenameDialog extends Dialog<readonly PlannedName[]> {
  static override styles = [
    Dialog.styles,
    css`
      :host {
        --dialog-width: 640px;
      }
      .columns {
        gap: 16px;
      }
      .options {
        gap: 16px;
      }
      sp-list {
        height: 194px;
        border: 1px solid var(--line);
        border-radius: var(--radius);
      }
    `,
  ];

  @state() private rule = KEEP_NAMES;
  @state() private numbers = { start: String(KEEP_NAMES.start), digits: String(KEEP_NAMES.digits) };
  @state() private browsed?: number;

  get #outcome(): ReturnType<typeof tryPlan> {
    return tryPlan(store.sprites, store.selection.ids, this.rule);
  }

  #change(change: Partial<RenameRule>): void {
    this.rule = { ...this.rule, ...change };
    this.browsed = undefined;
  }

  /** "{name}" keeps every name while nothing is sought, but is rarely what should replace a match. */
  #find(find: string): void {
    const { replacement } = this.rule;
    const isUntouched = replacement === (this.rule.find === '' ? KEEP_NAMES.replacement : '');
    this.#change({
      find,
      replacement: isUntouched ? (find === '' ? KEEP_NAMES.replacement : '') : replacement,
    });
  }

  #numberFault(field: NumberField): string | undefined {
    return rangeFault(parseNumber(this.numbers[field]), NUMBER_FIELDS[field]);
  }

  #numberField(field: NumberField): TemplateResult {
    return textField({
      label: NUMBER_FIELDS[field].label,
      value: this.numbers[field],
      numeric: true,
      error: this.#numberFault(field),
      onInput: (text): void => {
        this.numbers = { ...this.numbers, [field]: text };
        if (!this.#numberFault(field)) this.#change({ [field]: parseNumber(text) });
      },
    });
  }

  #switch(label: string, field: 'matchCase' | 'isPattern' | 'restartInEachClass'): TemplateResult {
    return checkbox(label, this.rule[field], (on) => this.#change({ [field]: on }));
  }

  protected heading(): string {
    return `Rename ${counted(store.selection.ids.size, 'sprite')}`;
  }

  protected body(): TemplateResult {
    const { rule } = this;
    const { plan, error } = this.#outcome;
    return html`<div class="stack roomy">
      <div class="columns">
        ${textField({
          label: 'Find',
          value: rule.find,
          placeholder: 'The whole name',
          autofocus: true,
          error,
          onInput: (text): void => this.#find(text),
        })}
        ${textField({
          label: 'Replace with',
          value: rule.replacement,
          hint: `{name} is the old name${rule.isPattern ? ', $1 a group' : ''} and {n} a running number.`,
          onInput: (replacement): void => this.#change({ replacement }),
        })}
      </div>
      <div class="columns">
        <div>
          ${selectField({
            label: 'Change',
            value: rule.part,
            choices: [
              ['subclass', 'Subclasses'],
              ['className', 'Classes'],
            ],
            onChange: (part): void => this.#change({ part }),
          })}
        </div>
        <div class="columns">${this.#numberField('start')} ${this.#numberField('digits')}</div>
      </div>
      <div class="columns">
        <div class="row options">
          ${this.#switch('Match case', 'matchCase')} ${this.#switch('Regular expression', 'isPattern')}
        </div>
        ${this.#switch('Start again in each class', 'restartInEachClass')}
      </div>
      <sp-list
        label="Preview"
        .count=${plan.length}
        .selected=${this.browsed ?? plan.findIndex(({ fault }) => fault)}
        .renderItem=${(index: number): TemplateResult => previewRow(plan[index])}
        .choose=${(index: number): void => void (this.browsed = index)}
      ></sp-list>
    </div>`;
  }

  protected actions(): TemplateResult {
    const { plan } = this.#outcome;
    const hasFault = plan.some(({ fault }) => fault);
    const hasChange = plan.some(({ changed }) => changed);
    const isRefused = hasFault || !hasChange || !!this.#numberFault('start') || !!this.#numberFault('digits');
    return html`<p class="grow ${hasFault ? 'error' : 'muted'}" aria-live="polite">${summaryOf(plan)}</p>
      ${this.standardActions('Rename', isRefused)}`;
  }

  protected submit(): void {
    this.close(this.#outcome.plan.filter(({ changed }) => changed));
  }
}
