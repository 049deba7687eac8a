import { html, type TemplateResult } from 'lit';
import { imageTypeById } from '../../core/export/image-types';
import { formatById } from '../../core/formats/registry';
import type { FormatId, ImageTypeId } from '../../core/model/export-target';
import { selectField, textField } from '../controls/fields';
import type { TargetForm } from './target-form';

/** The types that the format loads, and the chosen one even if it is not among them. */
export function imageChoices(format: FormatId, chosen: ImageTypeId): (readonly [ImageTypeId, string])[] {
  return [...new Set([...formatById(format).holds.images, chosen])].map((type) => [
    type,
    imageTypeById(type).label,
  ]);
}

/** What an empty quality comes to. */
export function noQuality(image: ImageTypeId): string {
  return imageTypeById(image).isLossless(undefined) ? 'Lossless' : 'Default';
}

export function imageFields(form: TargetForm): TemplateResult {
  const { values, faults, takesQuality } = form;
  return html`<div class="columns">
    ${selectField({
      label: 'Image type',
      value: values.image,
      choices: imageChoices(values.format, values.image),
      error: faults.get('image'),
      onChange: (image): void => form.change({ image }),
    })}
    ${textField({
      label: 'Quality',
      value: takesQuality ? values.quality : '',
      placeholder: noQuality(values.image),
      numeric: true,
      disabled: !takesQuality,
      error: faults.get('quality'),
      onInput: (quality): void => form.change({ quality }),
    })}
  </div>`;
}
