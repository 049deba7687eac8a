import { computed, signal } from '@preact/signals-core';
import { targetFaults } from '../../core/export/export-problems';
import { imageTypeById } from '../../core/export/image-types';
import { parseScales } from '../../core/export/scales';
import { shareImages } from '../../core/export/target-files';
import { formatById } from '../../core/formats/registry';
import {
  pixelsPerUnitFault,
  QUALITY_RANGE,
  scalesOf,
  variantsAt,
  type ExportTarget,
  type FormatId,
} from '../../core/model/export-target';
import { rangeFault } from '../../core/pages/settings-faults';
import { parseNumber } from '../controls/fields';
import { store } from '../state/window';

/** A target while it is edited: its numbers stay as they were typed. */
export interface TargetValues extends Omit<ExportTarget, 'quality' | 'variants' | 'pixelsPerUnit'> {
  readonly quality: string;
  readonly scales: string;
  readonly pixelsPerUnit: string;
}

export class TargetForm {
  readonly #values;

  readonly #target = computed((): ExportTarget => {
    const { quality, scales, template, pixelsPerUnit, filter, ...rest } = this.values;
    const hasQuality = imageTypeById(rest.image).takesQuality && quality.trim() !== '';
    return {
      ...rest,
      variants: variantsAt(parseScales(scales)),
      ...(hasQuality && { quality: parseNumber(quality) }),
      ...(rest.format === 'template' && template !== undefined && { template }),
      ...(rest.format === 'unity' &&
        pixelsPerUnit.trim() !== '' && { pixelsPerUnit: parseNumber(pixelsPerUnit) }),
      ...(rest.format === 'unity' && filter && { filter }),
    };
  });

  /** `all` gives the dialog's forms, this one among them. */
  constructor(
    target: ExportTarget,
    private readonly all: () => readonly TargetForm[],
  ) {
    this.#values = signal<TargetValues>({
      ...target,
      quality: String(target.quality ?? ''),
      scales: scalesOf(target).join(', '),
      pixelsPerUnit: String(target.pixelsPerUnit ?? ''),
    });
  }

  get values(): TargetValues {
    return this.#values.value;
  }

  get target(): ExportTarget {
    return this.#target.value;
  }

  /** The targets that are listed before this one. */
  get earlier(): ExportTarget[] {
    const forms = this.all();
    return forms.slice(0, forms.indexOf(this)).map(({ target }) => target);
  }

  /** A missing path is no fault: Export asks for one. */
  get faults(): Map<keyof ExportTarget, string> {
    const faults = targetFaults(this.target, store.sheet);
    faults.delete('path');
    const rival = this.earlier.find((other) => shareImages(other, this.target));
    if (rival)
      faults.set(
        'path',
        `The ${formatById(rival.format).label} target writes these files. Choose another folder or name.`,
      );
    const { quality, pixelsPerUnit } = this.target;
    const fault = quality === undefined ? undefined : rangeFault(quality, QUALITY_RANGE);
    if (fault) faults.set('quality', fault);
    const unitFault = pixelsPerUnit === undefined ? undefined : pixelsPerUnitFault(pixelsPerUnit);
    if (unitFault) faults.set('pixelsPerUnit', unitFault);
    return faults;
  }

  change(change: Partial<TargetValues>): void {
    this.#values.value = { ...this.values, ...change };
  }

  /** An image type that the new format cannot load gives way to PNG. */
  changeFormat(format: FormatId): void {
    const { image } = this.values;
    this.change({ format, image: formatById(format).holds.images.includes(image) ? image : 'png' });
  }
}
