/** Deep equality of plain data. A field that is undefined counts as absent. */
export function sameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a)) {
    return Array.isArray(b) && a.length === b.length && a.every((item, index) => sameData(item, b[index]));
  }
  const left = a as Record<string, unknown>;
  const right = b as Record<string, unknown>;
  for (const key in left) if (!sameData(left[key], right[key])) return false;
  for (const key in right) if (left[key] === undefined && right[key] !== undefined) return false;
  return true;
}

export type Patch<T> = { readonly [Key in keyof T]?: T[Key] | undefined };

/** A copy with the patch applied, where undefined removes a field; the same object when nothing differs. */
export function patched<T extends object>(value: T, patch: Patch<T>): T {
  const entries = Object.entries(patch);
  if (entries.every(([key, next]) => sameData(value[key as keyof T], next))) return value;
  return Object.fromEntries(
    Object.entries({ ...value, ...patch }).filter(([, next]) => next !== undefined),
  ) as T;
}

/** Like `map`, but gives the same array when no item changed, so that history steps share it. */
export function mapShared<T>(items: readonly T[], change: (item: T, index: number) => T): readonly T[] {
  const changed = items.map(change);
  return changed.every((item, index) => item === items[index]) ? items : changed;
}

/** Like `filter`, but gives the same array when every item stays. */
export function filterShared<T>(items: readonly T[], keep: (item: T) => boolean): readonly T[] {
  const kept = items.filter(keep);
  return kept.length === items.length ? items : kept;
}
