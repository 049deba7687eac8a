import { templatesOf, type ExportTarget } from '../model/export-target';
import { isAtOrBelow } from '../paths';
import type { Draft } from '../resolve/draft';
import type { SourceTable } from '../sources/source-table';

/** All that a sheet's export is made from, but for templates and the files that it merges with. */
export interface SheetOrder extends Draft {
  /** All of the project's. */
  readonly targets: readonly ExportTarget[];
}

/** Sources are often read again and found unchanged, as when a watch begins. */
function sameImages(table: SourceTable, before: SourceTable): boolean {
  if (table === before) return true;
  return [...table.sources].every(([path, { fingerprint, status }]) => {
    const old = before.sources.get(path);
    return old?.status === status && old.fingerprint === fingerprint;
  });
}

/** Whether a settled sheet would be exported as it was before. */
export function isSameOrder(now: SheetOrder, before: SheetOrder | undefined): boolean {
  return (
    now.sheet === before?.sheet &&
    now.rules === before.rules &&
    now.targets === before.targets &&
    sameImages(now.table, before.table)
  );
}

export function touchesTemplate(targets: readonly ExportTarget[], changed: readonly string[]): boolean {
  return templatesOf(targets).some((template) => changed.some((path) => isAtOrBelow(path, template)));
}
