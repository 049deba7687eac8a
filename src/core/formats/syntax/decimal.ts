/** Rounded to six places, which also keeps its text free of exponents and of "-0". */
export function decimal(value: number): number {
  return Math.round(value * 1e6) / 1e6 + 0;
}
