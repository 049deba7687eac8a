import { batch } from '@preact/signals-core';
import { namingLosses } from '../../core/edits/losses';
import { addClass, renameSprites, moveToClass } from '../../core/edits/rename';
import { NO_SELECTION } from '../../core/history/selection';
import { nestClass, renameClassExactly, withLastStep } from '../../core/tree/class-edits';
import { classesIn, lastStep, nestedClass, parentClass, withAncestors } from '../../core/tree/class-tree';
import { classKey, type ClassRow, type TreeRow } from '../../core/tree/tree-rows';
import { store } from '../state/window';
import { tree } from './tree-state';

export function startRenaming(key: string): void {
  batch(() => {
    tree.moveCursor(key);
    tree.renaming.value = key;
  });
}

export function stopRenaming(): void {
  batch(() => (tree.renaming.value = tree.newClass.value = undefined));
}

/** Shows a row to type the name in. The sheet changes only when that is done. */
export function startNewClass(parent: string): void {
  stopRenaming();
  const taken = new Set(classesIn(tree.whole).map(({ path }) => path));
  let path = nestedClass(parent, 'New class');
  for (let number = 2; taken.has(path); number++) path = nestedClass(parent, `New class ${number}`);
  batch(() => {
    store.select(NO_SELECTION);
    tree.setQuery('');
    tree.setExpanded(withAncestors([parent]), true);
    tree.newClass.value = path;
    startRenaming(classKey(path));
  });
}

/** Goes to a class under its new name, open or closed as it was. It follows the edit, which reveals a sprite. */
function followClass(row: ClassRow, path: string): void {
  tree.setExpanded(withAncestors([parentClass(path)]), true);
  tree.setExpanded([path], row.expanded !== false);
  tree.moveCursor(classKey(path));
}

/** Throws an `InputError` for a name that is blank or taken. */
export function renameRow(row: TreeRow, typed: string): void {
  if (row.kind === 'sprite') {
    store.edit(`Rename ${row.name} to ${typed.trim()}`, (sheet) =>
      renameSprites(sheet, new Map([[row.sprite.id, { subclass: typed }]])),
    );
    return;
  }
  const { path } = row.node;
  const renamed = withLastStep(path, typed);
  if (path === tree.newClass.value) {
    store.edit(`New class ${renamed}`, (sheet) => addClass(sheet, renamed));
  } else {
    store.edit(
      `Rename class ${path} to ${renamed}`,
      namingLosses((sheet) => renameClassExactly(sheet, path, renamed)),
    );
  }
  followClass(row, renamed);
}

export function moveClass(row: ClassRow, parent: string): void {
  const { path } = row.node;
  store.edit(
    `Move class ${path}`,
    namingLosses((sheet) => nestClass(sheet, path, parent)),
  );
  followClass(row, nestedClass(parent, lastStep(path)));
}

export function moveSelectionToClass(className: string): void {
  store.edit(`Move to class ${className}`, (sheet) => moveToClass(sheet, store.selection.ids, className));
}
