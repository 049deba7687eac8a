/**
 * The far edge of what is packed so far, as level segments from left to right. Segment `i` runs
 * from `edges[i]` to `edges[i + 1]` at `levels[i]`; neighbours never share a level.
 *
 *     ┌────┐         ┌──────
 *     │ 0  └────┐    │  3
 *     │      1  └────┘
 *     │           2 is the lowest gap
 */
export class Outline {
  readonly edges: Int32Array;
  readonly levels: Int32Array;
  count: number = 0;

  constructor(mostSegments: number) {
    this.edges = new Int32Array(mostSegments + 1);
    this.levels = new Int32Array(mostSegments + 1);
  }

  reset(width: number): void {
    this.count = 1;
    this.edges[0] = 0;
    this.edges[1] = width;
    this.levels[0] = 0;
  }

  lowest(): number {
    const { levels, count } = this;
    let lowest = 0;
    let level = levels[0];
    for (let segment = 1; segment < count; segment++) {
      if (levels[segment] < level) {
        level = levels[segment];
        lowest = segment;
      }
    }
    return lowest;
  }

  /** Lifts the part of one segment between `from` and `to`. */
  raise(segment: number, from: number, to: number, level: number): void {
    const { edges, levels } = this;
    let raised = segment;
    if (from > edges[raised]) this.split(raised++, from);
    if (to < edges[raised + 1]) this.split(raised, to);
    levels[raised] = level;
    if (raised + 1 < this.count && levels[raised + 1] === level) this.join(raised + 1);
    if (raised > 0 && levels[raised - 1] === level) this.join(raised);
  }

  private split(segment: number, x: number): void {
    const { edges, levels } = this;
    for (let index = this.count++; index > segment; index--) {
      edges[index + 1] = edges[index];
      levels[index] = levels[index - 1];
    }
    edges[segment + 1] = x;
  }

  /** Makes a segment part of the one to its left. */
  private join(segment: number): void {
    const { edges, levels } = this;
    for (let index = segment, count = this.count--; index < count; index++) {
      edges[index] = edges[index + 1];
      levels[index] = levels[index + 1];
    }
  }
}
