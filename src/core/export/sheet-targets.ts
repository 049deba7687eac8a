import { memoize } from '../data/memoize';
import type { ExportTarget } from '../model/export-target';
import type { Project } from '../model/project';
import type { Sheet } from '../model/sheet';
import { folderOf } from '../paths';
import { safeFileName } from '../text/safe-file-name';

export const SHEET_MARK = '{sheet}';

export function exportsSheet({ sheets }: ExportTarget, { name }: Pick<Sheet, 'name'>): boolean {
  return sheets?.includes(name) ?? true;
}

/** The target as it is for one sheet, with that sheet's name in its path. */
export function targetFor(target: ExportTarget, { name }: Pick<Sheet, 'name'>): ExportTarget {
  if (!target.path.includes(SHEET_MARK)) return target;
  return { ...target, path: target.path.replaceAll(SHEET_MARK, () => safeFileName(name)) };
}

const byName = memoize((_targets: readonly ExportTarget[]) => new Map<string, readonly ExportTarget[]>());

/** The targets that export a sheet, each as it is for that sheet. It is the same list until they or its name change. */
export function targetsFor(
  targets: readonly ExportTarget[],
  sheet: Pick<Sheet, 'name'>,
): readonly ExportTarget[] {
  const known = byName(targets);
  const found =
    known.get(sheet.name) ??
    targets.filter((it) => exportsSheet(it, sheet)).map((it) => targetFor(it, sheet));
  known.set(sheet.name, found);
  return found;
}

/** The folders that hold all the outputs, whatever sheets come. */
export function outputFoldersOf(targets: readonly ExportTarget[]): string[] {
  const chosen = targets.filter(({ path }) => path !== '');
  return [...new Set(chosen.map(({ path }) => folderOf(`${path.split(SHEET_MARK)[0]}x`)))];
}

/** Why the target cannot export its sheets of this project. */
export function sheetsFault(target: ExportTarget, { sheets }: Pick<Project, 'sheets'>): string | undefined {
  const count = sheets.filter((sheet) => exportsSheet(target, sheet)).length;
  return count > 1 && target.path !== '' && !target.path.includes(SHEET_MARK)
    ? `It exports ${count} sheets, so its path needs ${SHEET_MARK} for their names.`
    : undefined;
}
