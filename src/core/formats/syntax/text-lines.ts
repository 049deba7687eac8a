/** A text file's content: each line ends with a line feed. */
export function textOf(lines: readonly string[]): string {
  return `${lines.join('\n')}\n`;
}

export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

// eslint-disable-next-line no-control-regex -- these are the characters that XML 1.0 rules out
const UNPRINTABLE = /[\u0000-\u0008\u000b\u000c\u000e-\u001f\ufffe\uffff]|\p{Surrogate}/u;

/** For text formats that can escape a tab and a line break, but no other control character. */
export function refuseUnprintable(name: string): string | undefined {
  return UNPRINTABLE.test(name) ? 'it has a control character' : undefined;
}
