import { groupBy } from '../data/group-by';
import type { Conflict } from '../formats/conflicts';
import type { ExportTarget } from '../model/export-target';
import type { Sheet } from '../model/sheet';
import { listNames } from '../notice';
import { targetConflicts } from './fit-format';
import { targetsFor } from './sheet-targets';

export interface SheetConflict extends Conflict {
  /** Those that have the setting on, and a target that cannot take it. */
  readonly sheets: readonly Sheet[];
}

/** Each reason once, with the sheets that it holds for. */
export function sheetConflicts(targets: readonly ExportTarget[], sheets: readonly Sheet[]): SheetConflict[] {
  const all = sheets.flatMap((sheet) =>
    targetConflicts(targetsFor(targets, sheet), sheet).map((conflict) => ({ conflict, sheet })),
  );
  return Array.from(groupBy(all, ({ conflict }) => conflict.reason).values(), (found) => ({
    ...found[0].conflict,
    sheets: found.map(({ sheet }) => sheet),
  }));
}

/** `the sheet "ui"`, `the sheets "hero", "ui"`. */
export function theSheets(sheets: readonly Sheet[]): string {
  return `the ${sheets.length > 1 ? 'sheets' : 'sheet'} ${listNames(sheets)}`;
}
