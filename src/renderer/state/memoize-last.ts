/** Remembers the result for the latest arguments, compared by identity, which suits immutable data. */
export function memoizeLast<Args extends readonly unknown[], Result>(
  compute: (...args: Args) => Result,
): (...args: Args) => Result {
  let last: { args: Args; result: Result } | undefined;
  return (...args: Args): Result => {
    if (!last || last.args.some((arg, index) => arg !== args[index]))
      last = { args, result: compute(...args) };
    return last.result;
  };
}
