import { css, html, nothing, type TemplateResult } from 'lit';
import type { Sheet } from '../../core/model/sheet';
import { checkbox } from '../controls/buttons';
import { selectField } from '../controls/fields';
import type { TargetForm } from './target-form';

export const sheetFieldStyles = css`
  .sheet-choice {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0 8px;
    max-height: calc(3.5 * var(--row-height));
    overflow: auto;
  }
  .sheet-choice .check {
    overflow: hidden;
    white-space: nowrap;
  }
`;

function sheetChoice(form: TargetForm): TemplateResult {
  const chosen = new Set(form.sheets);
  const set = (sheet: Sheet, on: boolean): void =>
    form.change({
      sheets: form.allSheets.filter((it) => (it === sheet ? on : chosen.has(it))).map(({ name }) => name),
    });
  return html`<div
    class="sheet-choice"
    role="group"
    aria-label="Chosen sheets"
    tabindex="-1"
    ?data-invalid=${form.faults.has('sheets')}
  >
    ${form.allSheets.map((it) => checkbox(it.name, chosen.has(it), (on) => set(it, on), { tip: it.name }))}
  </div>`;
}

/** Which sheets the target exports. With one sheet there is no choice, unless the target has lost that one. */
export function sheetFields(form: TargetForm): TemplateResult | typeof nothing {
  const { values, allSheets, faults } = form;
  if (allSheets.length === 1 && !faults.has('sheets')) return nothing;
  return html`<div class="field">
    ${selectField({
      label: 'Sheets',
      value: values.sheets ? 'some' : 'all',
      choices: [
        ['all', 'All sheets, and those that come later'],
        ['some', 'Some sheets'],
      ],
      error: faults.get('sheets'),
      onChange: (which): void =>
        form.change({ sheets: which === 'some' ? allSheets.map(({ name }) => name) : undefined }),
    })}
    ${values.sheets ? sheetChoice(form) : nothing}
  </div>`;
}
