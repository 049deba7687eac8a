import { mapShared } from '../data/same-data';
import type { ExportTarget } from './export-target';
import { NO_RULES, type Rule } from './rule';
import { createSheet, type LinkedFolder, type Sheet, type SheetSettings } from './sheet';

/** A folder that gives a sheet for each folder directly in it. Its patterns are those of the sheets that it makes. */
export interface SheetFolder extends Omit<LinkedFolder, 'prefix' | 'isSubfolder'> {
  /** What a new sheet starts with. */
  readonly settings: Omit<SheetSettings, 'name'>;
  /** The subfolders whose sheets the user removed. "" stands for the images that lie directly in the folder. */
  readonly removed: readonly string[];
}

/** What the user wants of a whole game. It is immutable; a history step holds one, and so does a project file. */
export interface Project {
  /** At least one. Their names differ, in more than letter case. */
  readonly sheets: readonly Sheet[];
  readonly sheetFolders: readonly SheetFolder[];
  readonly targets: readonly ExportTarget[];
  /** Of several that match a sprite, the last one counts. */
  readonly rules: readonly Rule[];
  /** The editor exports after each change. */
  readonly exportOnChange: boolean;
}

export function createProject(
  sheet: Sheet = createSheet(),
  parts: Partial<Omit<Project, 'sheets'>> = {},
): Project {
  return { sheets: [sheet], sheetFolders: [], targets: [], rules: NO_RULES, exportOnChange: false, ...parts };
}

/** Every project has one. */
export function firstSheet(project: Project): Sheet {
  return project.sheets[0];
}

export function sheetById({ sheets }: Project, id: string): Sheet | undefined {
  return sheets.find((sheet) => sheet.id === id);
}

/** Puts the sheet in the place of the one with its id. */
export function withSheet(project: Project, sheet: Sheet): Project {
  const sheets = mapShared(project.sheets, (it) => (it.id === sheet.id ? sheet : it));
  return sheets === project.sheets ? project : { ...project, sheets };
}
