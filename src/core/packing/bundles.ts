import { DisjointSets } from '../data/disjoint-sets';
import { addTo } from '../data/group-by';
import { areaOf } from '../geometry';
import { placeAt, type Box, type BoxRect } from './box';
import type { Bundle, BundleQueue } from './bundle-queue';
import type { SheetTask } from './page-space';
import { searchPage } from './strategies';
import { stepsFor, type Steps } from './work-meter';

type KeyOf = (box: Box) => number | undefined;

/** A page counts as full after this many bundles have failed to fit on it. */
const MOST_MISFITS = 6;

/** Makes a bundle of each group that fits on a page. The other boxes are returned as loose. */
export function* formBundles(task: SheetTask): Steps<{ bundles: Bundle[]; loose: readonly Box[] }> {
  const fixedBoxes = [...task.fixed.values()].flat().map(({ box }) => box);
  const bundles: Bundle[] = [];
  let loose = task.boxes;
  for (const keyOf of keysOf([...task.boxes, ...fixedBoxes])) {
    const homes = homesBy(keyOf, task);
    const sets = new Map<number | undefined, Box[]>();
    for (const box of loose) addTo(sets, keyOf(box), box);
    const rest: Box[][] = [];
    for (const [key, boxes] of sets) {
      const home = key === undefined ? -1 : (homes.get(key) ?? -1);
      const isBundle = key !== undefined && (boxes.length > 1 || home >= 0);
      const layout = isBundle ? yield* fitAll(task, boxes, [], stepsFor('normal', boxes.length)) : undefined;
      if (layout) bundles.push({ boxes, area: areaOf(boxes), layout, home });
      else rest.push(boxes);
    }
    loose = rest.flat();
  }
  return { bundles, loose };
}

/** A box that is a bundle by itself, and so takes its turn among the bundles by its area. */
export function loneBundle(box: Box): Bundle {
  return { boxes: [box], area: areaOf([box]), layout: [placeAt(box, 0, 0)], home: -1 };
}

/** Places as many whole bundles as it can on a page. They are added in batches, halved after each failure. */
export function* placeBundles(task: SheetTask, queue: BundleQueue, page: number): Steps<readonly BoxRect[]> {
  const fixed = task.fixed.get(page) ?? [];
  const first = fixed.length === 0 ? queue.offer(page, Infinity).next().value : undefined;
  const tried = new Set([first]);
  let placed = first?.layout ?? [];
  let share = 1;
  let limit = Infinity;
  for (let misfits = 0; misfits < MOST_MISFITS;) {
    const room = task.space.maxBin.width * task.space.maxBin.height - areaOf(placed);
    const batch = firstWithin(queue.offer(page, Math.min(room, limit)), tried, room * share);
    if (batch.length === 0) break;
    const boxes = [...placed.map(({ box }) => box), ...batch.flatMap((bundle) => bundle.boxes)];
    const layout = yield* fitAll(task, boxes, fixed, 4 * boxes.length);
    if (layout || batch.length === 1) for (const bundle of batch) tried.add(bundle);
    if (layout) placed = layout;
    else if (batch.length > 1) share /= 2;
    else {
      misfits++;
      // Lone boxes often come in one size, and would use up the tries.
      if (batch[0].home < 0 && batch[0].boxes.length === 1) limit = batch[0].area - 1;
    }
  }
  return placed;
}

function* fitAll(
  task: SheetTask,
  boxes: readonly Box[],
  fixed: readonly BoxRect[],
  steps: number,
): Steps<readonly BoxRect[] | undefined> {
  if (areaOf(boxes) > task.space.maxBin.width * task.space.maxBin.height) return undefined;
  const placed = yield* searchPage(task, { boxes, fixed, steps, anyFit: true });
  return placed.length === boxes.length ? placed : undefined;
}

/** The first bundle that has not been tried, and as many after it as stay within `area`. */
function firstWithin(
  bundles: Iterable<Bundle>,
  tried: ReadonlySet<Bundle | undefined>,
  area: number,
): Bundle[] {
  const batch: Bundle[] = [];
  let sum = 0;
  for (const bundle of bundles) {
    if (tried.has(bundle)) continue;
    if ((sum += bundle.area) > area && batch.length > 0) break;
    batch.push(bundle);
  }
  return batch;
}

function homesBy(keyOf: KeyOf, task: SheetTask): Map<number | undefined, number> {
  const homes = new Map<number | undefined, number>();
  for (const [page, placed] of task.fixed) {
    for (const { box } of placed) homes.set(keyOf(box), Math.min(page, homes.get(keyOf(box)) ?? page));
  }
  return homes;
}

/**
 * The ways to group boxes, from the widest to the narrowest: groups joined by a subgroup that they share,
 * single groups, and subgroups. Boxes that do not fit on a page under one are tried under the next.
 */
function keysOf(boxes: readonly Box[]): KeyOf[] {
  const groupOfSubgroup = new Map<number, number>();
  const joined = new DisjointSets();
  for (const { group, subgroup } of boxes) {
    if (group < 0 || subgroup < 0) continue;
    const first = groupOfSubgroup.get(subgroup) ?? group;
    groupOfSubgroup.set(subgroup, first);
    joined.join(group, first);
  }
  const groupOf: KeyOf = (box) =>
    groupOfSubgroup.get(box.subgroup) ?? (box.group < 0 ? undefined : box.group);
  const joinedGroupOf: KeyOf = (box) => {
    const group = groupOf(box);
    return group === undefined ? undefined : joined.rootOf(group);
  };
  const subgroupOf: KeyOf = (box) => (box.subgroup < 0 ? undefined : box.subgroup);
  return joined.hasJoins ? [joinedGroupOf, groupOf, subgroupOf] : [groupOf, subgroupOf];
}
