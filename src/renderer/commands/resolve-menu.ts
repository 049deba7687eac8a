import { SEPARATOR, type Command, type Menu, type MenuItem } from './command';
import { commandById } from './registry';

export type ResolvedItem = Command | Menu | typeof SEPARATOR;

export function isMenu(item: ResolvedItem): item is Menu {
  return item !== SEPARATOR && 'items' in item;
}

/** Looks up the ids, and drops the separators that would part nothing. */
export function resolveItems(items: Menu['items']): ResolvedItem[] {
  const listed: readonly MenuItem[] = typeof items === 'function' ? items() : items;
  const resolved = listed.map((item) =>
    item === SEPARATOR || typeof item !== 'string' ? (item as ResolvedItem) : commandById(item),
  );
  return resolved
    .filter((item, index) => item !== SEPARATOR || (resolved[index + 1] ?? SEPARATOR) !== SEPARATOR)
    .filter((item, index) => item !== SEPARATOR || index > 0);
}
