/** A stretch of a text, from `start` up to `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Changes to a text that leave the rest of it as it is. Their spans are those of the original, and do not overlap. */
export class TextEdits {
  private readonly edits: (Span & { readonly text: string })[] = [];

  constructor(readonly original: string) {}

  replace({ start, end }: Span, text: string): void {
    this.edits.push({ start, end, text });
  }

  /** Insertions at one place come out in the order in which they were made. */
  insert(at: number, text: string): void {
    this.replace({ start: at, end: at }, text);
  }

  /** Takes the line break and the indentation before it too. */
  remove({ start, end }: Span): void {
    let from = start;
    while (from > 0 && ' \t'.includes(this.original[from - 1])) from--;
    this.replace({ start: this.original[from - 1] === '\n' ? from - 1 : from, end }, '');
  }

  textAt({ start, end }: Span): string {
    return this.original.slice(start, end);
  }

  result(): string {
    let at = 0;
    const parts = this.edits
      .toSorted((a, b) => a.start - b.start || a.end - b.end)
      .map(({ start, end, text }) => {
        if (start < at) throw new Error('Two edits of a text overlap.');
        const kept = this.original.slice(at, start);
        at = end;
        return kept + text;
      });
    return parts.join('') + this.original.slice(at);
  }
}
