import type { Sheet } from '../model/sheet';
import type { Notice } from '../notice';
import type { SourceTable } from '../sources/source-table';

/** The user's intent together with what the disk says. */
export interface Draft {
  readonly sheet: Sheet;
  readonly table: SourceTable;
}

export interface NoticedDraft extends Draft {
  readonly notices: readonly Notice[];
}
