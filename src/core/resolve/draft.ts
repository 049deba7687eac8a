import { NO_RULES, soleSheet, type Project, type Rule } from '../model/project';
import type { Sheet } from '../model/sheet';
import type { Notice } from '../notice';
import { EMPTY_TABLE, type SourceTable } from '../sources/source-table';

/** One sheet as the user wants it, together with what the disk says: all that `resolve` reads. */
export interface Draft {
  readonly sheet: Sheet;
  readonly rules: readonly Rule[];
  readonly table: SourceTable;
}

export interface NoticedDraft extends Draft {
  readonly notices: readonly Notice[];
}

export function isSameDraft(a: Draft, b: Draft): boolean {
  return a.sheet === b.sheet && a.rules === b.rules && a.table === b.table;
}

/** A project together with what the disk says. */
export interface ProjectDraft {
  readonly project: Project;
  readonly table: SourceTable;
}

export function draftOf({ project, table }: ProjectDraft): Draft {
  return { sheet: soleSheet(project), rules: project.rules, table };
}

/** For a sheet that is in no project yet, and of whose files nothing is known. */
export function newDraft(sheet: Sheet): Draft {
  return { sheet, rules: NO_RULES, table: EMPTY_TABLE };
}
