import { signal } from '@preact/signals-core';
import { PACKING_RANGES, type PackingSettings } from '../../core/model/packing-settings';
import type { SheetSettings } from '../../core/model/sheet';
import { settingsFaults, type SettingsField } from '../../core/pages/settings-faults';
import { formatColor, parseColor } from '../../core/pixels/css-color';
import { parseNumber, type TextFieldOptions } from '../controls/fields';

type TypedField = SettingsField | 'background';
const PACKING_NUMBERS = Object.keys(PACKING_RANGES) as (keyof typeof PACKING_RANGES)[];

/** The values of a settings dialog as they are typed, right or wrong. Its getters are signals. */
export class SettingsForm {
  readonly #chosen;
  readonly #typed = signal<Partial<Record<TypedField, string>>>({});

  constructor({ name, width, height, background, autoArrange, snap, shrinkToFit, packing }: SheetSettings) {
    this.#chosen = signal<SheetSettings>({
      name,
      width,
      height,
      background,
      autoArrange,
      snap,
      shrinkToFit,
      packing,
    });
  }

  /** A number that cannot be read is NaN here, and has an entry in `faults`. */
  get settings(): SheetSettings {
    const chosen = this.#chosen.value;
    const numbers = PACKING_NUMBERS.map((field) => [field, parseNumber(this.#text(field))]);
    return {
      ...chosen,
      name: this.#text('name').normalize('NFC').trim(),
      width: parseNumber(this.#text('width')),
      height: parseNumber(this.#text('height')),
      background: parseColor(this.#text('background')) ?? chosen.background,
      packing: { ...chosen.packing, ...Object.fromEntries(numbers) },
    };
  }

  get faults(): ReadonlyMap<TypedField, string> {
    const faults = new Map<TypedField, string>(settingsFaults(this.settings));
    if (!parseColor(this.#text('background')))
      faults.set('background', 'Enter a color such as #336699 or transparent.');
    return faults;
  }

  type(change: Partial<Record<TypedField, string>>): void {
    this.#typed.value = { ...this.#typed.value, ...change };
  }

  choose(change: Partial<SheetSettings>): void {
    this.#chosen.value = { ...this.#chosen.value, ...change };
  }

  choosePacking(change: Partial<PackingSettings>): void {
    this.choose({ packing: { ...this.#chosen.value.packing, ...change } });
  }

  field(field: TypedField, label: string): TextFieldOptions {
    return {
      label,
      value: this.#text(field),
      numeric: field !== 'name' && field !== 'background',
      error: this.faults.get(field),
      onInput: (text): void => this.type({ [field]: text }),
    };
  }

  #text(field: TypedField): string {
    const chosen = this.#chosen.value;
    const all = { ...chosen, ...chosen.packing, background: formatColor(chosen.background) };
    return this.#typed.value[field] ?? String(all[field]);
  }
}
