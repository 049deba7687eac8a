import type { ExportReport } from '../../core/export/export-report';
import { settle } from '../../core/pipeline/settle';
import { draftOf, type ProjectDraft } from '../../core/resolve/draft';
import type { Engine } from '../engine';
import { exportSheet, type ExportOptions } from './export-sheet';

/** Exports a project as its folders are now. A draft with an empty table will do: what it lacks is read first. */
export async function exportProject(
  { project, table }: ProjectDraft,
  engine: Engine,
  options: ExportOptions = {},
): Promise<ExportReport> {
  const draft = await settle(draftOf({ project, table }), engine, options);
  return exportSheet(draft, project.targets, engine, { ...options, notices: draft.notices });
}
