/** NaN for anything but a plain decimal, with a point or a comma; `Number` would read "" as 0 and take "0x10". */
export function parseNumber(text: string): number {
  return /^\s*[-+]?(\d+([.,]\d*)?|[.,]\d+)\s*$/.test(text) && !/,\d{3}\s*$/.test(text)
    ? Number(text.replace(',', '.'))
    : NaN;
}

/** The number after an arrow key, which steps by 1, or by 10 with Shift; undefined for another key. */
export function steppedText(text: string, { key, shiftKey }: KeyboardEvent): string | undefined {
  const step = { ArrowUp: 1, ArrowDown: -1 }[key];
  if (step === undefined) return undefined;
  return String(Number(((parseNumber(text) || 0) + step * (shiftKey ? 10 : 1)).toFixed(6)));
}
