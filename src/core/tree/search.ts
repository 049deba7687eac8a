import { literalPattern } from '../text/patterns';
import type { ClassNode } from './class-tree';

/** One pattern for each word of the query. */
export type Search = readonly RegExp[];

/** Undefined for a blank query. */
export function parseSearch(query: string): Search | undefined {
  const words = query.normalize('NFC').match(/\S+/g);
  return words?.map((word) => new RegExp(literalPattern(word), 'iu'));
}

/** Keeps the sprites that have every word in their "class/subclass", and the classes that lead to them. */
export function searchTree(node: ClassNode, search: Search): ClassNode {
  const isFound = (text: string): boolean => search.every((word) => word.test(text));
  if (isFound(node.path)) return node;
  const classes = node.classes
    .map((child) => searchTree(child, search))
    .filter((child) => child.count > 0 || child.classes.length > 0 || isFound(child.path));
  const sprites = node.sprites.filter((sprite) => isFound(`${node.path}/${sprite.subclass}`));
  return { ...node, classes, sprites, count: classes.reduce((sum, it) => sum + it.count, sprites.length) };
}

/** Cuts the text into pieces, of which the second, fourth and so on are words of the search. */
export function splitAtMatches(text: string, search: Search): string[] {
  const longestFirst = search.map((word) => word.source).sort((a, b) => b.length - a.length);
  return text.split(new RegExp(`(${longestFirst.join('|')})`, 'iu'));
}
