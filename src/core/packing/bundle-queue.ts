import { groupBy } from '../data/group-by';
import { areaOf } from '../geometry';
import type { Box, BoxRect } from './box';
import { RankedSet } from './ranked-set';

/** The free boxes of a group or subgroup that fits on one page, and so must not be split. */
export interface Bundle {
  readonly boxes: readonly Box[];
  readonly area: number;
  /** A layout of the bundle alone on an empty page. */
  readonly layout: readonly BoxRect[];
  /** The first page with a fixed box of the same group; -1 for none. */
  readonly home: number;
}

/** The bundles that still need a page, largest first. A page costs it no more than the bundles that the page tries. */
export class BundleQueue {
  area: number;
  readonly all: Set<Bundle>;
  private readonly byFirstBox: ReadonlyMap<Box, Bundle>;
  private readonly byHome: ReadonlyMap<number, readonly Bundle[]>;
  /** Those with no home, or one that had no room. */
  private readonly roaming: RankedSet<Bundle>;

  constructor(bundles: readonly Bundle[]) {
    const sorted = bundles.toSorted((a, b) => b.area - a.area);
    this.area = areaOf(sorted.flatMap(({ boxes }) => boxes));
    this.all = new Set(sorted);
    this.byFirstBox = new Map(sorted.map((bundle) => [bundle.boxes[0], bundle]));
    this.byHome = groupBy(sorted, ({ home }) => home);
    this.roaming = new RankedSet(sorted);
    this.finishPage(-1, []);
  }

  /** Those that may go on the page and are no larger than `room`. The ones that are at home there come first. */
  *offer(page: number, room: number): Generator<Bundle, undefined> {
    for (const bundle of this.byHome.get(page) ?? []) if (bundle.area <= room) yield bundle;
    const first = this.roaming.first(({ area }) => area <= room);
    for (let bundle = first; bundle; bundle = this.roaming.after(bundle)) yield bundle;
  }

  finishPage(page: number, placed: readonly BoxRect[]): void {
    for (const bundle of this.byHome.get(page) ?? []) this.roaming.include(bundle, this.all.has(bundle));
    for (const { box } of placed) {
      const bundle = this.byFirstBox.get(box);
      if (!bundle) continue;
      this.all.delete(bundle);
      this.roaming.include(bundle, false);
      this.area -= bundle.area;
    }
  }
}
