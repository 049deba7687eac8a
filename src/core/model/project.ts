import type { SpriteData } from '../sprite-data/sprite-data';
import type { ExportTarget } from './export-target';
import { createSheet, type Sheet } from './sheet';

/** Gives its data to the sprites that it matches, unless the user or the source file has set their own. */
export interface Rule extends SpriteData {
  /** A glob pattern for "class/subclass". */
  readonly match: string;
}

export const NO_RULES: readonly Rule[] = [];

/** What the user wants of a whole game. It is immutable; a history step holds one, and so does a project file. */
export interface Project {
  readonly sheets: readonly Sheet[];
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
  return { sheets: [sheet], targets: [], rules: NO_RULES, exportOnChange: false, ...parts };
}

/** A project holds one sheet, as `LIMITS.sheets` says. The code that counts on that goes through these two. */
export function soleSheet(project: Project): Sheet {
  return project.sheets[0];
}

export function withSoleSheet(project: Project, sheet: Sheet): Project {
  return sheet === soleSheet(project) ? project : { ...project, sheets: [sheet] };
}
