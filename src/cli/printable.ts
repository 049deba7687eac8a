/** Control characters, line separators and the marks that reorder text. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** One line that cannot steer a terminal, whatever a file is called. Valid JSON stays valid and means the same. */
export function printable(line: string): string {
  return line.replace(UNPRINTABLE, escaped);
}
