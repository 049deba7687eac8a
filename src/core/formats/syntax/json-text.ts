// JSON with one entry a line, so that it diffs well. Objects are built as text: JavaScript would reorder keys such
// as "10" and "2".

function block(open: string, lines: readonly string[], close: string): string {
  if (lines.length === 0) return open + close;
  return `${open}\n  ${lines.join(',\n').replaceAll('\n', '\n  ')}\n${close}`;
}

/** The values are JSON text already. */
export function jsonObject(entries: readonly (readonly [key: string, json: string])[]): string {
  const lines = entries.map(([key, json]) => `${JSON.stringify(key)}: ${json}`);
  return block('{', lines, '}');
}

/** The items are JSON text already. */
export function jsonArray(items: readonly string[]): string {
  return block('[', items, ']');
}

export function jsonFields(fields: object): [key: string, json: string][] {
  return Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => [key, JSON.stringify(value)]);
}
