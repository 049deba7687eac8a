import type { ExportReport } from '../../core/export/export-report';
import type { Draft } from '../../core/pipeline/draft';
import { settle } from '../../core/pipeline/settle';
import type { Engine } from '../engine';
import { exportSheet, type ExportOptions } from './export-sheet';

/** Exports a project as its folders are now. A draft with an empty table will do: what it lacks is read first. */
export async function exportProject(
  project: Draft,
  engine: Engine,
  options: ExportOptions = {},
): Promise<ExportReport> {
  const draft = await settle(project, engine, options);
  return exportSheet(draft, engine, { ...options, notices: draft.notices });
}
