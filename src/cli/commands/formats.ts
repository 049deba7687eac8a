import type { Command } from 'commander';
import type { Format } from '../../core/formats/format';
import { FORMATS } from '../../core/formats/registry';

const HEADINGS = ['ID', 'FORMAT', 'ROTATION', 'TRIM', 'PIVOTS', '9-SLICE', 'PAGES', 'ANIMATIONS', 'IMAGES'];
const LEGEND = 'Animations: "frames" holds their order, "timed" their durations too.';

function rowOf({ id, label, holds }: Format): string[] {
  const { rotation, trim, pivots, borders, pages, animations, images } = holds;
  const word = (value: string | boolean): string =>
    value === true ? 'yes' : value === false || value === 'none' ? 'no' : value;
  return [id, label, ...[rotation, trim, pivots, borders, pages, animations].map(word), images.join(' ')];
}

function table(rows: readonly string[][]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const line = (row: readonly string[]): string =>
    row.map((cell, column) => cell.padEnd(widths[column])).join('  ');
  return rows.map((row) => line(row).trimEnd()).join('\n');
}

function fieldsOf({ id, label, summary, extensions, holds }: Format): object {
  return { id, label, summary, extensions, holds };
}

export function addFormatsCommand(program: Command): void {
  program
    .command('formats')
    .description('list the data formats and what each can hold')
    .option('--json', 'print the list as JSON')
    .action(({ json }: { json?: true }) => {
      const text = json
        ? JSON.stringify({ formats: FORMATS.map(fieldsOf) })
        : `${table([HEADINGS, ...FORMATS.map(rowOf)])}\n\n${LEGEND}`;
      process.stdout.write(`${text}\n`);
    });
}
