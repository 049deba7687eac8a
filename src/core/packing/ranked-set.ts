/** A search skips this many ranks at once where none is in the set. */
const BLOCK = 256;

/** A changing subset of a sorted list. It finds its next member without passing each item that has left. */
export class RankedSet<Item> {
  size: number = 0;
  private readonly ranks: ReadonlyMap<Item, number>;
  private readonly isMember: Uint8Array;
  private readonly blockSizes: Uint16Array;

  /** It starts empty. */
  constructor(private readonly sorted: readonly Item[]) {
    this.ranks = new Map(sorted.map((item, rank) => [item, rank]));
    this.isMember = new Uint8Array(sorted.length);
    this.blockSizes = new Uint16Array(Math.ceil(sorted.length / BLOCK));
  }

  include(item: Item, isMember: boolean): void {
    const rank = this.ranks.get(item);
    if (rank === undefined) return;
    const change = Number(isMember) - this.isMember[rank];
    this.isMember[rank] += change;
    this.blockSizes[Math.floor(rank / BLOCK)] += change;
    this.size += change;
  }

  /** The first member that passes the test. Once an item of the list passes, all after it must. */
  first(passes: (item: Item) => boolean): Item | undefined {
    let [low, high] = [0, this.sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (passes(this.sorted[middle])) high = middle;
      else low = middle + 1;
    }
    return this.from(low);
  }

  after(item: Item): Item | undefined {
    return this.from((this.ranks.get(item) ?? Infinity) + 1);
  }

  private from(start: number): Item | undefined {
    for (let rank = start; rank < this.sorted.length;) {
      if (this.isMember[rank]) return this.sorted[rank];
      const block = Math.floor(rank / BLOCK);
      rank = this.blockSizes[block] === 0 ? (block + 1) * BLOCK : rank + 1;
    }
    return undefined;
  }
}
