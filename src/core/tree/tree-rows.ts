import type { Sprite } from '../model/sheet';
import { lastStep, spritesIn, type ClassNode } from './class-tree';

interface RowBase {
  /** Stays the same while rows come and go around it. */
  readonly key: string;
  readonly name: string;
  /** From 1, as is `position` among the `siblings`. */
  readonly level: number;
  readonly position: number;
  readonly siblings: number;
}

export interface ClassRow extends RowBase {
  readonly kind: 'class';
  readonly node: ClassNode;
  /** Undefined for a class with nothing in it. */
  readonly expanded: boolean | undefined;
}

export interface SpriteRow extends RowBase {
  readonly kind: 'sprite';
  readonly sprite: Sprite;
}

export type TreeRow = ClassRow | SpriteRow;

export function classKey(path: string): string {
  return `class ${path}`;
}

export function spriteKey(id: string): string {
  return `sprite ${id}`;
}

/** The tree from top to bottom: in each class its nested classes, then its sprites. */
export function visibleRows(root: ClassNode, collapsed: ReadonlySet<string>): TreeRow[] {
  const rows: TreeRow[] = [];
  const addChildren = ({ classes, sprites }: ClassNode, level: number): void => {
    const siblings = classes.length + sprites.length;
    let position = 0;
    for (const node of classes) {
      const expanded = node.classes.length + node.sprites.length > 0 ? !collapsed.has(node.path) : undefined;
      const [key, name] = [classKey(node.path), lastStep(node.path)];
      rows.push({ kind: 'class', key, name, level, position: ++position, siblings, node, expanded });
      if (expanded) addChildren(node, level + 1);
    }
    for (const sprite of sprites) {
      const key = spriteKey(sprite.id);
      rows.push({
        kind: 'sprite',
        key,
        name: sprite.subclass,
        level,
        position: ++position,
        siblings,
        sprite,
      });
    }
  };
  addChildren(root, 1);
  return rows;
}

/** The class that the row is, or that it is in. */
export function classOfRow(row: TreeRow): string {
  return row.kind === 'class' ? row.node.path : row.sprite.className;
}

export function idsOfRow(row: TreeRow): string[] {
  return row.kind === 'class' ? spritesIn(row.node).map((sprite) => sprite.id) : [row.sprite.id];
}

/** -1 for a row at the top level. */
export function parentRow(rows: readonly TreeRow[], index: number): number {
  return rows.findLastIndex((row, at) => at < index && row.level < rows[index].level);
}

/** The sprites from one row to another, those of collapsed classes included. From class to class, both are whole. */
export function idsInRange(rows: readonly TreeRow[], from: number, to: number): string[] {
  const range = rows.slice(Math.min(from, to), Math.max(from, to) + 1);
  const ends = [rows[from], rows[to]];
  const whole = ends.every((row) => row.kind === 'class') ? ends : [];
  return range
    .filter((row) => row.kind === 'sprite' || !row.expanded || whole.includes(row))
    .flatMap(idsOfRow);
}

/** Type-ahead: the next row that starts with the text, going round; one letter repeated steps through its rows. */
export function findByTyping(rows: readonly TreeRow[], from: number, typed: string): number {
  const letters = [...typed.toLowerCase()];
  const next = (prefix: string, start: number): number => {
    for (let step = 0; step < rows.length; step++) {
      const index = (start + step) % rows.length;
      if (rows[index].name.toLowerCase().startsWith(prefix)) return index;
    }
    return -1;
  };
  const found = letters.length > 1 ? next(letters.join(''), Math.max(from, 0)) : -1;
  return found < 0 && new Set(letters).size === 1 ? next(letters[0], from + 1) : found;
}
