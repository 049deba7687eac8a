/** Prints Markdown, ready for the docs: the first column to the left, figures to the right. */
export function printTable(title, rows) {
  const widths = rows[0].map((_, column) => Math.max(3, ...rows.map((row) => row[column].length)));
  const line = (cells) =>
    `| ${cells.map((cell, column) => cell[column ? 'padStart' : 'padEnd'](widths[column])).join(' | ')} |`;
  const rule = widths.map((width, column) => '-'.repeat(width - 1) + (column ? ':' : '-'));
  console.log(`\n${title}\n\n${[rows[0], rule, ...rows.slice(1)].map(line).join('\n')}`);
}
