import { mapShared, patched } from '../data/same-data';
import { sheetsFault } from '../export/sheet-targets';
import { LIMITS } from '../limits';
import type { Project } from '../model/project';
import { sheetIdAt, type Sheet } from '../model/sheet';
import { freeSheetName } from '../names/sheet-names';
import { counted, inputError } from '../notice';

/**
 * Adds the sheet as the last, under a free id and name. A target whose path has no `{sheet}` keeps to the sheet that
 * it had, so that the files which a game loads keep their names.
 */
export function addSheet(project: Project, sheet: Sheet): Project {
  if (project.sheets.length >= LIMITS.sheets) {
    throw inputError('too-many-sheets', `A project holds at most ${counted(LIMITS.sheets, 'sheet')}.`);
  }
  const ids = new Set(project.sheets.map(({ id }) => id));
  let index = ids.size;
  while (ids.has(sheetIdAt(index))) index++;
  const sheets = [
    ...project.sheets,
    { ...sheet, id: sheetIdAt(index), name: freeSheetName(project.sheets, sheet.name) },
  ];
  const targets = mapShared(project.targets, (target) =>
    !target.sheets && sheetsFault(target, { sheets })
      ? patched(target, { sheets: project.sheets.map(({ name }) => name) })
      : target,
  );
  return { ...project, sheets, targets };
}
