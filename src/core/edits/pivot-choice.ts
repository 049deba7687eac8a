import type { Point } from '../geometry';
import { spriteLabel, type Sheet } from '../model/sheet';
import { indicesOf } from '../model/sprite-index';
import { inputError } from '../notice';
import { pivotFromPixels } from '../model/pivots';
import type { SourceTable } from '../sources/source-table';
import { spriteImages } from '../sources/sprite-images';
import { patchSprites } from './edit';
import { setClassPivot, setPivot } from './sprite-data';

/** A pivot for many sprites. Pixels give each sprite its own fraction, so they cannot be a class's default. */
export type PivotChoice =
  | { readonly unit: 'pixels'; readonly point: Point }
  | { readonly unit: 'fraction'; readonly point: Point | undefined; readonly defaultFor: readonly string[] };

export function applyPivotChoice(
  sheet: Sheet,
  table: SourceTable,
  ids: Iterable<string>,
  choice: PivotChoice,
): Sheet {
  if (choice.unit === 'fraction') {
    const { point, defaultFor } = choice;
    return defaultFor.reduce(
      (edited, name) => setClassPivot(edited, name, point),
      setPivot(sheet, ids, point),
    );
  }
  const images = spriteImages(sheet, table);
  return patchSprites(sheet, indicesOf(sheet, ids), (sprite, index) => {
    const image = images[index];
    if (!image) throw inputError('missing', `${spriteLabel(sprite)} has no image to count pixels in.`);
    return { pivot: pivotFromPixels(choice.point, image) };
  });
}
