import type { Insets, Point, Size } from '../geometry';
import { reflow } from '../layout/layout-state';
import type { Sheet } from '../model/sheet';
import { indicesOf } from '../model/sprite-index';
import { inputError } from '../notice';
import { patched } from '../data/same-data';
import { patchSprites } from './edit';

export const NO_BORDERS: Insets = { left: 0, top: 0, right: 0, bottom: 0 };

function requireFinite(pivot: Point | undefined): void {
  if (pivot && !Number.isFinite(pivot.x + pivot.y)) throw inputError('bad-value', 'Enter a number.');
}

/** Undefined goes back to the source's own pivot, if it has one. */
export function setPivot(sheet: Sheet, ids: Iterable<string>, pivot: Point | undefined): Sheet {
  requireFinite(pivot);
  return patchSprites(sheet, indicesOf(sheet, ids), () => ({ pivot }));
}

/** The default that the class's new sprites inherit. Its present sprites keep theirs. */
export function setClassPivot(sheet: Sheet, name: string, pivot: Point | undefined): Sheet {
  requireFinite(pivot);
  const known = sheet.classes.some((it) => it.name === name);
  if (!known && !pivot) return sheet;
  const classes = known ? sheet.classes : [...sheet.classes, { name }];
  return patched(sheet, { classes: classes.map((it) => (it.name === name ? patched(it, { pivot }) : it)) });
}

export function bordersFault({ left, top, right, bottom }: Insets, image: Size): string | undefined {
  if (![left, top, right, bottom].every((edge) => Number.isInteger(edge) && edge >= 0)) {
    return 'Borders are whole numbers of pixels, 0 or more.';
  }
  if (left + right > image.width)
    return `The left and right borders are wider than the image, ${image.width} px.`;
  if (top + bottom > image.height)
    return `The top and bottom borders are taller than the image, ${image.height} px.`;
  return undefined;
}

/** `NO_BORDERS` overrides a source's borders; undefined goes back to them. */
export function setBorders(sheet: Sheet, ids: Iterable<string>, borders: Insets | undefined): Sheet {
  const fault = borders && bordersFault(borders, { width: Infinity, height: Infinity });
  if (fault) throw inputError('bad-value', fault);
  const indices = indicesOf(sheet, ids);
  const edited = patchSprites(sheet, indices, () => ({ borders }));
  // A nine-slice is not trimmed, so only becoming one, or ceasing to, changes its size.
  const isSet = (insets: Insets | undefined): boolean => Object.values(insets ?? {}).some(Boolean);
  return indices.some((index) => isSet(sheet.sprites[index].borders) !== isSet(borders))
    ? reflow(edited)
    : edited;
}

export function setTrimmed(sheet: Sheet, ids: Iterable<string>, trimmed: boolean): Sheet {
  const edited = patchSprites(sheet, indicesOf(sheet, ids), () => ({
    untrimmed: trimmed ? undefined : true,
  }));
  return edited === sheet ? sheet : reflow(edited);
}
