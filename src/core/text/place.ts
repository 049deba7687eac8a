/** "line 3, column 14" for an offset into `text`. Both count from 1; LF, CRLF and CR each end a line. */
export function describePlace(text: string, offset: number): string {
  const breaks = /\r\n?|\n/g;
  let line = 1;
  let lineStart = 0;
  while (breaks.test(text) && breaks.lastIndex <= offset) {
    line++;
    lineStart = breaks.lastIndex;
  }
  return `line ${line}, column ${offset - lineStart + 1}`;
}

/** Where the first line of a git merge conflict starts, or -1. */
export function findConflictMarker(text: string): number {
  return text.search(/^(?:<{7}|={7}|>{7}|\|{7})(?: |$)/m);
}
