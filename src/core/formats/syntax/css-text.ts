/** As `CSS.escape` does it. */
export function escapeCss(identifier: string): string {
  if (identifier === '-') return '\\-';
  return identifier.replace(/((?<=^-?)\d|\p{Cc})|[^\w\-\u0080-\u{10ffff}]/gu, (raw, asCode?: string) =>
    asCode ? `\\${raw.charCodeAt(0).toString(16)} ` : `\\${raw}`,
  );
}

export function unescapeCss(identifier: string): string {
  return identifier.replace(/\\(?:([\da-f]{1,6}) ?|(.))/g, (_, hex: string | undefined, raw: string) =>
    hex ? String.fromCodePoint(parseInt(hex, 16)) : raw,
  );
}

/** A class cannot contain whitespace. */
export function cssClassOf(frameName: string): string {
  return frameName.replace(/[ \t\n\f\r]/g, '-');
}
