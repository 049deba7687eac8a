import type { EditResult } from '../edits/edit';
import { removeSprites } from '../edits/remove-sprites';
import { forgetClass, renameClass } from '../edits/rename';
import type { Sheet } from '../model/sheet';
import { cleanClass } from '../names/default-names';
import { inputError } from '../notice';
import { isAtOrBelow } from '../paths';
import { lastStep, nestedClass, parentClass } from './class-tree';

/** The class that results when `typed` replaces the last step of `path`; "" when it is blank. */
export function withLastStep(path: string, typed: string): string {
  const name = cleanClass(typed);
  return name && nestedClass(parentClass(path), name);
}

/** For a typed name: it may join another class, but not if a sprite would then need a suffix. */
export function renameClassExactly(sheet: Sheet, from: string, to: string): Sheet {
  const { sheet: renamed, notices = [] } = renameClass(sheet, from, to);
  if (notices.length > 0) throw inputError('name-taken', `The class ${to} has sprites of the same names.`);
  return renamed;
}

export function canNestClass(path: string, parent: string): boolean {
  return parent !== parentClass(path) && !isAtOrBelow(path, parent);
}

/** Moves a class with all that is in it; a `parent` of "" is the top level. */
export function nestClass(sheet: Sheet, path: string, parent: string): EditResult {
  return renameClass(sheet, path, nestedClass(parent, lastStep(path)));
}

/** Removes these sprites of the class, and the class itself once nothing is left in it. */
export function removeClass(sheet: Sheet, path: string, ids: Iterable<string>): Sheet {
  const rest = removeSprites(sheet, ids);
  return rest.sprites.some((sprite) => isAtOrBelow(path, sprite.className)) ? rest : forgetClass(rest, path);
}
