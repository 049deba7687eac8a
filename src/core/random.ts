/** Returns a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** Xorshift: integer arithmetic alone, so the sequence is the same on every platform. */
export function seededRandom(seed: number): Random {
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  return (bound: number): number => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 1) % bound;
  };
}

/** The nth of a sequence in [0, 1) whose every prefix is evenly spread (steps of the golden ratio). */
export function spread(n: number): number {
  return (Math.imul(n, 0x9e3779b9) >>> 0) / 0x1_0000_0000;
}
