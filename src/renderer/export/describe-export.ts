import { groupBy } from '../../core/data/group-by';
import { summaryOf, type AtlasReport, type ExportReport } from '../../core/export/export-report';
import { counted, quoted } from '../../core/notice';
import { fileNameOf } from '../../core/paths';

function lineOf(atlas: AtlasReport): string {
  return `${fileNameOf(atlas.path)}: ${summaryOf(atlas)}`;
}

function filesOf({ written, removed, unchanged }: ExportReport): string {
  if (written.length + removed.length === 0) return 'Every file was up to date.';
  const others = Object.entries({ removed, unchanged })
    .filter(([, files]) => files.length > 0)
    .map(([state, files]) => `${files.length} ${state}`);
  return `${[`${counted(written.length, 'file')} written`, ...others].join(', ')}.`;
}

/** What the message after an export says. Of many sheets it gives one line each, not one for each atlas. */
export function describeExport(
  report: ExportReport,
  isOfSeveral: boolean,
): { text: string; details: string[] } {
  const { atlases } = report;
  const sheets = groupBy(atlases, ({ sheet }) => sheet);
  if (sheets.size > 1) {
    return {
      text: `Exported ${counted(sheets.size, 'sheet')}. ${filesOf(report)}`,
      details: Array.from(sheets, ([name, [first]]) => `${name}: ${summaryOf(first)}`),
    };
  }
  if (atlases.length === 0) return { text: 'There are no sprites to export.', details: [] };
  if (atlases.length === 1) return { text: `Exported ${lineOf(atlases[0])}`, details: [] };
  const ofSheet = isOfSeveral ? ` of the sheet ${quoted(atlases[0].sheet)}` : '';
  return {
    text: `Exported ${counted(atlases.length, 'atlas', 'atlases')}${ofSheet}.`,
    details: atlases.map(lineOf),
  };
}
