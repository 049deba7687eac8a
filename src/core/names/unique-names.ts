import { spriteLabel } from '../model/sheet';
import { counted, type Notice } from '../notice';
import { cleanClass, cleanSubclass, type SpriteName } from './default-names';

export function nameKey(name: SpriteName): string {
  return `${name.className}\0${name.subclass}`;
}

/**
 * Gives each wanted name, or one with a suffix where it is taken. Free names are handed out first,
 * so a suffix never takes the name that a later sprite wanted.
 */
export function claimNames(wanted: readonly SpriteName[], others: readonly SpriteName[]): SpriteName[] {
  const taken = new Set(others.map(nameKey));
  const claim = (name: SpriteName): boolean => taken.size < taken.add(nameKey(name)).size;
  const free = wanted.map(claim);
  const lastSuffix = new Map<string, number>();
  return wanted.map((name, index) => {
    if (free[index]) return name;
    // "~" rather than "_2", which would read as a frame of an animation.
    for (let suffix = (lastSuffix.get(nameKey(name)) ?? 1) + 1; ; suffix++) {
      const candidate = { className: name.className, subclass: `${name.subclass}~${suffix}` };
      if (!claim(candidate)) continue;
      lastSuffix.set(nameKey(name), suffix);
      return candidate;
    }
  });
}

/** Undoes the suffix of `claimNames`. */
export function withoutSuffix(subclass: string): string {
  return subclass.replace(/~\d+$/, '');
}

/** Tells the user about the names that `claimNames` had to change. */
export function suffixNotices(wanted: readonly SpriteName[], given: readonly SpriteName[]): Notice[] {
  const changed = given.filter((name, index) => name.subclass !== wanted[index].subclass);
  if (changed.length === 0) return [];
  const listed = changed.slice(0, 5).map(spriteLabel).join(', ') + (changed.length > 5 ? ', …' : '');
  const message = `${counted(changed.length, 'name was', 'names were')} taken and got a suffix: ${listed}.`;
  return [{ severity: 'info', code: 'name-suffixed', message }];
}

export function cleanName(name: SpriteName): SpriteName {
  return { className: cleanClass(name.className), subclass: cleanSubclass(name.subclass) };
}
