import { footprint } from '../model/placements';
import { collide, type Placed } from './collisions';

/** Sprites that lie near one another. Each number is the least that any of them has. */
interface Branch<Item> {
  /** The page and its negative, left, top, minus right and minus bottom. */
  readonly bounds: readonly number[];
  readonly keys: readonly number[];
  readonly parts: readonly Branch<Item>[];
  readonly item?: Item;
}

export interface CollisionQuery<Item> {
  readonly gap?: number;
  /** Given the least keys of several sprites, or the keys of one. It must say no only if none of them is wanted. */
  readonly mayWant?: (keys: readonly number[]) => boolean;
  readonly wants?: (other: Item) => boolean;
}

const LEAF_SIZE = 8;

function leastOf(lists: readonly (readonly number[])[]): number[] {
  const least = [...lists[0]];
  for (const list of lists)
    for (let at = 0; at < least.length; at++) least[at] = Math.min(least[at], list[at]);
  return least;
}

function boundsOf({ placement }: Placed, gap: number = 0): number[] | undefined {
  if (!placement) return undefined;
  const { x, y, width, height } = footprint(placement);
  return [placement.page, -placement.page, x - gap, y - gap, -x - width - gap, -y - height - gap];
}

/** Halves the sprites by page, and then by whichever edge they differ in most. */
function branchOf<Item>(leaves: Branch<Item>[]): Branch<Item> {
  let parts = leaves;
  if (leaves.length > LEAF_SIZE) {
    const spreads = leaves[0].bounds.map((first, edge) =>
      leaves.reduce((most, { bounds }) => Math.max(most, Math.abs(bounds[edge] - first)), 0),
    );
    const edge = spreads[0] > 0 ? 0 : spreads.indexOf(Math.max(...spreads));
    leaves.sort((a, b) => a.bounds[edge] - b.bounds[edge]);
    parts = [branchOf(leaves.slice(0, leaves.length >> 1)), branchOf(leaves.slice(leaves.length >> 1))];
  }
  return { bounds: leastOf(parts.map((it) => it.bounds)), keys: leastOf(parts.map((it) => it.keys)), parts };
}

function meet(a: readonly number[], b: readonly number[]): boolean {
  const sharePage = a[0] <= -b[1] && b[0] <= -a[1];
  return sharePage && a[2] < -b[4] && b[2] < -a[4] && a[3] < -b[5] && b[3] < -a[5];
}

/**
 * Finds one sprite that another collides with. A pile of n sprites has n² pairs, so nothing lists them all.
 * Keys let a search pass over a whole pile that it does not want, such as the sprites that come later.
 */
export class CollisionIndex<Item extends Placed> {
  private readonly root: Branch<Item> | undefined;

  constructor(items: readonly Item[], keysOf: (item: Item) => readonly number[] = (): number[] => []) {
    const leaves = items.flatMap((item) => {
      const bounds = boundsOf(item);
      return bounds ? { bounds, keys: keysOf(item), parts: [], item } : [];
    });
    this.root = leaves.length > 0 ? branchOf(leaves) : undefined;
  }

  find(item: Item, { gap = 0, mayWant, wants }: CollisionQuery<Item> = {}): Item | undefined {
    const reach = boundsOf(item, gap);
    if (!reach || !this.root) return undefined;
    const open = [this.root];
    for (let branch = open.pop(); branch; branch = open.pop()) {
      if (!meet(reach, branch.bounds) || mayWant?.(branch.keys) === false) continue;
      const other = branch.item;
      if (other && other !== item && collide(item, other, gap) && (wants?.(other) ?? true)) return other;
      open.push(...branch.parts);
    }
    return undefined;
  }
}
