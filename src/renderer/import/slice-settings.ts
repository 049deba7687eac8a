import { html, nothing, type TemplateResult } from 'lit';
import { Pipette } from 'lucide';
import type { Rect } from '../../core/geometry';
import { inputError } from '../../core/notice';
import { button, checkbox } from '../controls/buttons';
import { selectField, textField, parseNumber } from '../controls/fields';
import {
  colorFault,
  FIELDS_OF,
  NUMBER_FIELDS,
  numberFault,
  toleranceFault,
  type NumberField,
} from './slice-form';
import type { SliceList } from './slice-list';
import type { SliceSession } from './slice-session';
import '../controls/live-field';

const METHODS = [
  ['size', 'Grid, by cell size'],
  ['count', 'Grid, by columns and rows'],
  ['detection', 'Detect sprites'],
] as const;

function numberField(session: SliceSession, field: NumberField): TemplateResult {
  return textField({
    label: NUMBER_FIELDS[field].label,
    value: session.form[field],
    error: numberFault(session.form, field),
    numeric: true,
    onInput: (text) => session.change({ [field]: text }),
  });
}

export function methodFields(session: SliceSession): TemplateResult {
  const { by } = session.form;
  const hint =
    by === 'detection'
      ? 'Parts no further apart than the distance become one sprite.'
      : 'Empty cells are skipped.';
  return html`${selectField({ label: 'Method', value: by, choices: METHODS, onChange: (next) => session.change({ by: next }) })}
    <div class="pairs">${FIELDS_OF[by].map((field) => numberField(session, field))}</div>
    <p class="hint">${hint}</p>`;
}

export function colorKeyFields(session: SliceSession, onPick: () => void): TemplateResult {
  const { form, isPickingKey } = session;
  const pick = (): void => {
    isPickingKey.value = !isPickingKey.value;
    onPick();
  };
  const color = html`<div class="key">
      ${textField({
        label: 'Color key',
        value: form.colorKey,
        error: colorFault(form),
        onInput: (colorKey) => session.change({ colorKey }),
      })}
      ${button({ label: 'Pick from Image', icon: Pipette, look: 'icon-only', pressed: isPickingKey.value, onClick: pick })}
      ${textField({
        label: 'Tolerance',
        value: form.tolerance,
        error: toleranceFault(form),
        numeric: true,
        onInput: (tolerance) => session.change({ tolerance }),
      })}
    </div>
    ${checkbox('Keep the color inside sprites', form.keepEnclosed, (keepEnclosed) => session.change({ keepEnclosed }))}`;
  return html`${checkbox('Make a color transparent', form.useKey, (useKey) => session.change({ useKey }))}
  ${form.useKey ? color : nothing}`;
}

const RECT_FIELDS = { x: 'X', y: 'Y', width: 'Width', height: 'Height' } as const;

function setRectField(list: SliceList, field: keyof Rect, text: string): void {
  const value = parseNumber(text);
  if (!Number.isInteger(value)) throw inputError('bad-value', 'Enter a whole number.');
  const change = value - (list.sole?.[field] ?? value);
  const by = field === 'x' || field === 'width' ? { x: change, y: 0 } : { x: 0, y: change };
  const moves = field === 'x' || field === 'y';
  if (list.sole) list.commit(moves ? list.moved(list.now, by) : list.resized(list.now, { x: 1, y: 1 }, by));
}

export function rectFields(list: SliceList, rect: Rect): TemplateResult {
  return html`<div class="pairs">
    ${(Object.keys(RECT_FIELDS) as (keyof Rect)[]).map(
      (field) =>
        html`<sp-live-field
          numeric
          label=${RECT_FIELDS[field]}
          .value=${String(rect[field])}
          .commit=${(text: string): void => setRectField(list, field, text)}
        ></sp-live-field>`,
    )}
  </div>`;
}
