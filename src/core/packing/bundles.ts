import { addTo } from '../data/group-by';
import { areaOf } from '../geometry';
import { type Box, type BoxRect } from './box';
import type { SheetTask } from './page-space';
import { searchPage } from './strategies';
import { stepsFor, type Steps } from './work-meter';

/** The free boxes of a group or subgroup that fits on one page, and so must not be split. */
export interface Bundle {
  readonly boxes: readonly Box[];
  readonly area: number;
  /** A layout of the bundle alone on an empty page. */
  readonly layout: readonly BoxRect[];
  /** The first page with a fixed box of the same group; -1 for none. */
  readonly home: number;
}

type KeyOf = (box: Box) => number | undefined;

/** A page counts as full after this many bundles have failed to fit on it. */
const MOST_MISFITS = 6;

/** Makes a bundle of each group that fits on a page, largest first. The other boxes are returned as loose. */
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
  return { bundles: bundles.sort((a, b) => b.area - a.area), loose };
}

/** Places as many whole bundles as it can on a page. They are added in batches, halved after each failure. */
export function* placeBundles(
  task: SheetTask,
  bundles: readonly Bundle[],
  page: number,
): Steps<readonly BoxRect[]> {
  const fixed = task.fixed.get(page) ?? [];
  let waiting = [
    ...bundles.filter(({ home }) => home === page),
    ...bundles.filter(({ home }) => home < page),
  ];
  let placed = fixed.length === 0 ? (waiting.shift()?.layout ?? []) : [];
  let share = 1;
  for (let misfits = 0; misfits < MOST_MISFITS;) {
    const room = task.space.maxBin.width * task.space.maxBin.height - areaOf(placed);
    waiting = waiting.filter(({ area }) => area <= room);
    if (waiting.length === 0) break;
    const batch = firstWithin(waiting, room * share);
    const boxes = [...placed.map(({ box }) => box), ...batch.flatMap((bundle) => bundle.boxes)];
    const layout = yield* fitAll(task, boxes, fixed, 4 * boxes.length);
    if (layout || batch.length === 1) waiting = waiting.slice(batch.length);
    if (layout) placed = layout;
    else if (batch.length === 1) misfits++;
    else share /= 2;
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

/** The first bundle, and as many after it as stay within `area`. */
function firstWithin(bundles: readonly Bundle[], area: number): Bundle[] {
  let count = 1;
  let sum = bundles[0].area;
  while (count < bundles.length && (sum += bundles[count].area) <= area) count++;
  return bundles.slice(0, count);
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
  const joinedTo = new Map<number, number>();
  const rootOf = (group: number): number => {
    let root = group;
    for (let next = joinedTo.get(root); next !== undefined; next = joinedTo.get(root)) root = next;
    return root;
  };
  for (const { group, subgroup } of boxes) {
    if (group < 0 || subgroup < 0) continue;
    const first = groupOfSubgroup.get(subgroup) ?? group;
    groupOfSubgroup.set(subgroup, first);
    if (rootOf(first) !== rootOf(group)) joinedTo.set(rootOf(group), rootOf(first));
  }
  const groupOf: KeyOf = (box) =>
    groupOfSubgroup.get(box.subgroup) ?? (box.group < 0 ? undefined : box.group);
  const joinedGroupOf: KeyOf = (box) => {
    const group = groupOf(box);
    return group === undefined ? undefined : rootOf(group);
  };
  const subgroupOf: KeyOf = (box) => (box.subgroup < 0 ? undefined : box.subgroup);
  return joinedTo.size > 0 ? [joinedGroupOf, groupOf, subgroupOf] : [groupOf, subgroupOf];
}
