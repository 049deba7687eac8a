import { patched } from '../data/same-data';
import type { Insets, Point } from '../geometry';
import { reflow } from '../layout/layout-state';
import { spriteLabel, type Sheet } from '../model/sheet';
import { spritesById } from '../model/sprite-index';
import { inputError } from '../notice';
import type { ResolvedSheet } from '../resolve/resolved-sheet';
import { isNineSlice } from '../sprite-data/borders';
import { pivotFromPixels } from '../sprite-data/pivot';
import { dataFaults, type SpriteData } from '../sprite-data/sprite-data';
import { patchSprites } from './edit';

/** The image's size is not known here. Data that is too large for it is a problem, not a refusal. */
function requireValid(data: SpriteData): void {
  const [fault] = dataFaults(data, { width: Infinity, height: Infinity });
  if (fault) throw inputError('bad-value', fault.cause);
}

/** Undefined goes back to the pivot of the source or of a rule, if there is one. */
export function setPivot(sheet: Sheet, ids: Iterable<string>, pivot: Point | undefined): Sheet {
  requireValid({ pivot });
  return patchSprites(sheet, ids, () => ({ pivot }));
}

/** The default that the class's new sprites inherit. Its present sprites keep theirs. */
export function setClassPivot(sheet: Sheet, name: string, pivot: Point | undefined): Sheet {
  requireValid({ pivot });
  const known = sheet.classes.some((it) => it.name === name);
  if (!known && !pivot) return sheet;
  const classes = known ? sheet.classes : [...sheet.classes, { name }];
  return patched(sheet, { classes: classes.map((it) => (it.name === name ? patched(it, { pivot }) : it)) });
}

/** `NO_BORDERS` overrides the borders of a source or a rule; undefined goes back to them. */
export function setBorders(sheet: Sheet, ids: Iterable<string>, borders: Insets | undefined): Sheet {
  requireValid({ borders });
  const chosen = spritesById(sheet, ids);
  const edited = patchSprites(
    sheet,
    chosen.map(({ id }) => id),
    () => ({ borders }),
  );
  // A nine-slice is not trimmed, so only becoming one, or ceasing to, changes its size.
  return chosen.some((sprite) => isNineSlice(sprite.borders) !== isNineSlice(borders))
    ? reflow(edited)
    : edited;
}

export function setTrimmed(sheet: Sheet, ids: Iterable<string>, trimmed: boolean): Sheet {
  const edited = patchSprites(sheet, ids, () => ({
    untrimmed: trimmed ? undefined : true,
  }));
  return edited === sheet ? sheet : reflow(edited);
}

/** A pivot for many sprites. Pixels give each sprite its own fraction, so they cannot be a class's default. */
export type PivotChoice =
  | { readonly unit: 'pixels'; readonly point: Point }
  | { readonly unit: 'fraction'; readonly point: Point | undefined; readonly defaultFor: readonly string[] };

export function applyPivotChoice(resolved: ResolvedSheet, ids: Iterable<string>, choice: PivotChoice): Sheet {
  const { sheet } = resolved;
  if (choice.unit === 'fraction') {
    const { point, defaultFor } = choice;
    return defaultFor.reduce(
      (edited, name) => setClassPivot(edited, name, point),
      setPivot(sheet, ids, point),
    );
  }
  return patchSprites(sheet, ids, (sprite) => {
    const image = resolved.byId(sprite.id)?.image;
    if (!image) throw inputError('missing', `${spriteLabel(sprite)} has no image to count pixels in.`);
    return { pivot: pivotFromPixels(choice.point, image) };
  });
}
