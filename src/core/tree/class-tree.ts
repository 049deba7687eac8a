import { groupBy } from '../data/group-by';
import type { Sprite } from '../model/sheet';
import { compareNatural } from '../text/natural-order';

export interface ClassNode {
  /** The whole class, "enemies/slime"; "" for the root. */
  readonly path: string;
  readonly classes: readonly ClassNode[];
  readonly sprites: readonly Sprite[];
  /** Of its own sprites and those of the classes nested in it. */
  readonly count: number;
}

/** "" for a class at the top. */
export function parentClass(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

export function lastStep(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function nestedClass(parent: string, name: string): string {
  return parent === '' ? name : `${parent}/${name}`;
}

/** The given classes and all that they are nested in. */
export function withAncestors(paths: Iterable<string>): Set<string> {
  const all = new Set<string>();
  for (let path of paths) for (; path !== '' && !all.has(path); path = parentClass(path)) all.add(path);
  return all;
}

/** Everything in natural order. The `declared` classes appear even when they are empty. */
export function buildClassTree(sprites: readonly Sprite[], declared: readonly string[]): ClassNode {
  const members = groupBy(sprites, (sprite) => sprite.className);
  const nested = groupBy(withAncestors([...members.keys(), ...declared]), parentClass);
  const build = (path: string): ClassNode => {
    const classes = (nested.get(path) ?? []).sort(compareNatural).map(build);
    const own = (members.get(path) ?? []).sort((a, b) => compareNatural(a.subclass, b.subclass));
    return { path, classes, sprites: own, count: classes.reduce((sum, it) => sum + it.count, own.length) };
  };
  return build('');
}

/** The classes below `node`, each before those nested in it. */
export function classesIn(node: ClassNode): ClassNode[] {
  return node.classes.flatMap((child) => [child, ...classesIn(child)]);
}

/** The sprites at and below `node`, in the order of the tree. */
export function spritesIn(node: ClassNode): readonly Sprite[] {
  return node.classes.flatMap(spritesIn).concat(node.sprites);
}
