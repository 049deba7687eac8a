import { html, type TemplateResult } from 'lit';
import { checkbox } from '../controls/buttons';
import { colorField } from '../controls/color-field';
import { selectField, textField } from '../controls/fields';
import type { SettingsForm } from './settings-form';

const PRESET_SIDES = [128, 256, 512, 1024, 2048, 4096, 8192];

export function sizeFields(form: SettingsForm): TemplateResult {
  const { width, height, shrinkToFit } = form.settings;
  const preset = selectField({
    label: 'Preset',
    value: width === height && PRESET_SIDES.includes(width) ? String(width) : '',
    choices: [['', 'Custom'], ...PRESET_SIDES.map((side) => [String(side), `${side} × ${side}`] as const)],
    onChange: (side): void => void (side && form.type({ width: side, height: side })),
  });
  return html`<div class="columns size">
      ${textField(form.field('width', 'Width'))} ${textField(form.field('height', 'Height'))} ${preset}
    </div>
    <div>
      ${checkbox('Shrink to fit', shrinkToFit, (on) => form.choose({ shrinkToFit: on }))}
      <p class="hint">
        ${
          shrinkToFit
            ? 'Each page is as small as its sprites allow, up to this size.'
            : 'Every page has this size. What does not fit goes to another page.'
        }
      </p>
    </div>`;
}

/** The fields that the wizard and the sheet's properties share. */
export function pageFields(form: SettingsForm): TemplateResult {
  return html`${textField({ ...form.field('name', 'Name'), autofocus: true })} ${sizeFields(form)}
  ${colorField(form.field('background', 'Background color'))}`;
}
