/** Rounded to six places, which also keeps its text free of exponents and of "-0". */
export function decimal(value: number): number {
  return Math.round(value * 1e6) / 1e6 + 0;
}

const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

/** A finite number written in decimal, or undefined. */
export function parseNumber(text: string): number | undefined {
  const value = NUMBER.test(text.trim()) ? Number(text) + 0 : NaN;
  return Number.isFinite(value) ? value : undefined;
}
