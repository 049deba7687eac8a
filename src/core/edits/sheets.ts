import { mapShared, patched } from '../data/same-data';
import { sheetsFault } from '../export/sheet-targets';
import { LIMITS } from '../limits';
import { sheetById, withSheet, type Project } from '../model/project';
import { sheetIdAt, type Sheet } from '../model/sheet';
import { freeSheetName, sheetNameKey } from '../names/sheet-names';
import { counted, inputError, quoted } from '../notice';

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

/** Why the sheet with this id, or a new one, cannot have this name. */
export function sheetNameFault(
  { sheets }: Pick<Project, 'sheets'>,
  name: string,
  id?: string,
): string | undefined {
  const key = sheetNameKey(name.trim());
  const other = sheets.find((sheet) => sheet.id !== id && sheetNameKey(sheet.name) === key);
  return other && `There is already a sheet named ${quoted(other.name)}.`;
}

/** `withSheet` for an edit by the user: a new name must be free, and the targets that list the sheet follow it. */
export function withEditedSheet(project: Project, sheet: Sheet): Project {
  const oldName = sheetById(project, sheet.id)?.name;
  if (oldName === sheet.name) return withSheet(project, sheet);
  const fault = sheetNameFault(project, sheet.name, sheet.id);
  if (fault) throw inputError('bad-setting', fault);
  const targets = mapShared(project.targets, (target) =>
    patched(target, { sheets: target.sheets?.map((name) => (name === oldName ? sheet.name : name)) }),
  );
  return { ...withSheet(project, sheet), targets };
}
