/** NaN for anything but a plain decimal, with a point or a comma; `Number` would read "" as 0 and take "0x10". */
export function parseNumber(text: string): number {
  return /^\s*[-+]?(\d+([.,]\d*)?|[.,]\d+)\s*$/.test(text) && !/,\d{3}\s*$/.test(text)
    ? Number(text.replace(',', '.'))
    : NaN;
}
