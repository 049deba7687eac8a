import { filterShared, mapShared, patched } from '../data/same-data';
import { exportsSheet, SHEET_MARK, sheetsFault } from '../export/sheet-targets';
import { clamp } from '../geometry';
import { LIMITS } from '../limits';
import type { ExportTarget } from '../model/export-target';
import { sheetById, withSheet, type Project } from '../model/project';
import { sheetIdAt, type Sheet } from '../model/sheet';
import { freeSheetName, sheetNameKey } from '../names/sheet-names';
import { counted, inputError, quoted, type Notice } from '../notice';
import { fileNameOf } from '../paths';
import { safeFileName } from '../text/safe-file-name';

/** What an edit of the project yields when it has more to say. */
export interface ProjectEdit {
  readonly project: Project;
  readonly notices?: readonly Notice[];
  /** The id of the sheet to show afterwards. */
  readonly show?: string;
  /** The sprites to select in the sheet that is then shown. */
  readonly select?: readonly string[];
}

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

/** A game would go on loading the files of the old name, which no export renews. */
export function renameNotices({ targets }: Project, before: Sheet, after: Sheet): Notice[] {
  const [from, to] = [safeFileName(before.name), safeFileName(after.name)];
  if (from === to || !targets.some((it) => exportsSheet(it, before) && it.path.includes(SHEET_MARK)))
    return [];
  const message = `The sheet's files are now named after ${quoted(to)}, so have your game load those. Any that were exported as ${quoted(from)} stay, and are no longer updated.`;
  return [{ severity: 'warning', code: 'sheet-files-renamed', message }];
}

/** Puts a sheet at another place in the list. */
export function reorderSheet(project: Project, id: string, index: number): Project {
  const sheet = sheetById(project, id);
  const at = clamp(index, 0, project.sheets.length - 1);
  if (!sheet || project.sheets[at] === sheet) return project;
  return { ...project, sheets: project.sheets.filter((it) => it !== sheet).toSpliced(at, 0, sheet) };
}

/** `addSheet` for the user, who is shown the new sheet. */
export function insertSheet(
  project: Project,
  sheet: Sheet,
  index: number = project.sheets.length,
): ProjectEdit {
  const added = addSheet(project, sheet);
  const { id } = added.sheets[project.sheets.length];
  return { project: reorderSheet(added, id, index), show: id };
}

export function duplicateSheet(project: Project, sheet: Sheet): ProjectEdit {
  return insertSheet(project, { ...sheet, name: `${sheet.name} copy` }, project.sheets.indexOf(sheet) + 1);
}

/** A target that exported nothing else goes too. The note names all that is lost. */
export function removeSheet(project: Project, sheet: Sheet): ProjectEdit {
  if (project.sheets.length === 1) throw inputError('last-sheet', 'A project needs at least one sheet.');
  const index = project.sheets.indexOf(sheet);
  const sheets = project.sheets.toSpliced(index, 1);
  const narrowed = mapShared(project.targets, (target) =>
    patched(target, { sheets: target.sheets?.filter((name) => name !== sheet.name) }),
  );
  const targets = filterShared(narrowed, (target) => target.sheets?.length !== 0);
  const idle = narrowed.filter((target) => !targets.includes(target));
  const lost = [
    counted(sheet.sprites.length, 'sprite'),
    ...(sheet.animations.length > 0 ? [counted(sheet.animations.length, 'animation')] : []),
    ...sheet.folders.map(({ path }) => `the link to the folder ${quoted(fileNameOf(path))}`),
    ...idle.map(({ path }) => `the export target ${quoted(fileNameOf(path))}`),
  ];
  const message = `Removed the sheet ${quoted(sheet.name)} with ${lost.join(', ')}. Undo brings it back.`;
  return {
    project: { ...project, sheets, targets },
    show: sheets[Math.min(index, sheets.length - 1)].id,
    notices: [{ severity: 'info', code: 'edits-lost', message }],
  };
}

/** The target with `{sheet}` in its path. Files that were named after their sheet keep their names. */
export function withSheetMark(target: ExportTarget, sheet: Pick<Sheet, 'name'>): ExportTarget {
  const { path } = target;
  if (path === '' || path.includes(SHEET_MARK)) return target;
  const name = safeFileName(sheet.name);
  const start = fileNameOf(path) === name ? path.slice(0, -name.length) : `${path}-`;
  return { ...target, path: start + SHEET_MARK };
}

/** Has the targets that `addSheet` kept to their old sheet export every sheet after all. */
export function exportEverySheet(project: Project, kept: readonly ExportTarget[]): Project {
  const targets = mapShared(project.targets, (target) =>
    kept.includes(target) && target.sheets
      ? patched(withSheetMark(target, { name: target.sheets[0] }), { sheets: undefined })
      : target,
  );
  return targets === project.targets ? project : { ...project, targets };
}
