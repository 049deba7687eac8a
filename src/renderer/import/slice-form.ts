import type { Size } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { rangeFault } from '../../core/pages/settings-faults';
import { formatColor, parseColor } from '../../core/pixels/css-color';
import { keyingOf, TOLERANCE_RANGE, type Keying } from '../../core/slicing/color-key';
import type { SliceMethod } from '../../core/slicing/find-slices';
import type { FirstGuess } from '../../core/slicing/first-guess';
import { gridCounts } from '../../core/slicing/grid';
import { DEFAULT_ISLAND_OPTIONS } from '../../core/slicing/islands';
import { parseNumber } from '../controls/fields';

export const NUMBER_FIELDS = {
  width: { label: 'Cell width', least: 1 },
  height: { label: 'Cell height', least: 1 },
  columns: { label: 'Columns', least: 1 },
  rows: { label: 'Rows', least: 1 },
  margin: { label: 'Margin', least: 0 },
  spacing: { label: 'Spacing', least: 0 },
  mergeDistance: { label: 'Merge distance', least: 0 },
  minSize: { label: 'Minimum size', least: 0 },
} as const;
export type NumberField = keyof typeof NUMBER_FIELDS;

export const FIELDS_OF: Readonly<Record<SliceMethod['by'], readonly NumberField[]>> = {
  size: ['width', 'height', 'margin', 'spacing'],
  count: ['columns', 'rows', 'margin', 'spacing'],
  detection: ['mergeDistance', 'minSize'],
};

/** What is typed in the dialog. */
export interface SliceForm extends Readonly<Record<NumberField, string>> {
  readonly by: SliceMethod['by'];
  readonly useKey: boolean;
  readonly colorKey: string;
  readonly tolerance: string;
  readonly keepEnclosed: boolean;
}

export function formOfGuess(image: Size, { isGrid, grid, keying }: FirstGuess): SliceForm {
  const { colorKey, keyTolerance = 0, keepEnclosed = false } = keying;
  const numbers = { ...grid, ...gridCounts(image, grid), ...DEFAULT_ISLAND_OPTIONS };
  const texts = Object.entries(numbers).map(([field, value]) => [field, String(value)]);
  return {
    ...Object.fromEntries(texts),
    by: isGrid ? 'size' : 'detection',
    useKey: colorKey !== undefined,
    colorKey: colorKey ? formatColor(colorKey) : '#ff00ff',
    tolerance: String(keyTolerance),
    keepEnclosed,
  };
}

export function numberFault(form: SliceForm, field: NumberField): string | undefined {
  return rangeFault(parseNumber(form[field]), { min: NUMBER_FIELDS[field].least, max: LIMITS.side });
}

export function colorFault(form: SliceForm): string | undefined {
  return form.useKey && !parseColor(form.colorKey) ? 'Enter a color such as #ff00ff.' : undefined;
}

export function toleranceFault(form: SliceForm): string | undefined {
  return form.useKey ? rangeFault(parseNumber(form.tolerance), TOLERANCE_RANGE) : undefined;
}

export function keyingOfForm(form: SliceForm): Keying {
  if (!form.useKey || toleranceFault(form)) return {};
  return keyingOf({
    colorKey: parseColor(form.colorKey),
    keyTolerance: parseNumber(form.tolerance),
    keepEnclosed: form.keepEnclosed || undefined,
  });
}

/** Undefined while a field that it needs is wrong. */
export function methodOf(form: SliceForm): SliceMethod | undefined {
  const fields = FIELDS_OF[form.by];
  if (colorFault(form) || toleranceFault(form) || fields.some((field) => numberFault(form, field)))
    return undefined;
  return {
    by: form.by,
    ...Object.fromEntries(fields.map((field) => [field, parseNumber(form[field])])),
  } as SliceMethod;
}
