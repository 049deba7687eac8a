// Caches for pure functions of immutable values. An entry lives in WeakMaps on the arguments themselves, so two
// sheets never evict each other, and nothing outlives the values that it was computed from.

interface Entry<Value> {
  value?: Value;
  next?: WeakMap<object, Entry<Value>>;
}

function entryAt<Value>(root: Entry<Value>, keys: readonly object[]): Entry<Value> {
  let entry = root;
  for (const key of keys) {
    const next = (entry.next ??= new WeakMap<object, Entry<Value>>());
    entry = next.get(key) ?? {};
    next.set(key, entry);
  }
  return entry;
}

/** Keeps a result for as long as its keys live. The keys are the arguments, unless `keysOf` names their parts. */
export function memoize<Args extends readonly object[], Result extends object>(
  compute: (...args: Args) => Result,
  keysOf: (...args: Args) => readonly object[] = (...args): Args => args,
): (...args: Args) => Result {
  const root: Entry<Result> = {};
  return (...args: Args): Result => (entryAt(root, keysOf(...args)).value ??= compute(...args));
}

/**
 * Like `memoize`, but keeps a result only while something else holds it too. This is for large results whose keys
 * are in the undo history: 500 steps would otherwise keep 500 results alive.
 */
export function memoizeWeakly<Args extends readonly object[], Result extends object>(
  compute: (...args: Args) => Result,
  keysOf: (...args: Args) => readonly object[] = (...args): Args => args,
): (...args: Args) => Result {
  const root: Entry<WeakRef<Result>> = {};
  return (...args: Args): Result => {
    const entry = entryAt(root, keysOf(...args));
    const known = entry.value?.deref();
    if (known) return known;
    const result = compute(...args);
    entry.value = new WeakRef(result);
    return result;
  };
}
