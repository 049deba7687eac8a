import { groupBy } from '../data/group-by';
import { isPlaced, withPlacements, type Placement } from '../model/placements';
import type { Sheet } from '../model/sheet';
import { indicesOf, naturalOrder } from '../model/sprite-index';
import type { PackItem, PackJob, PackResult } from '../packing/pack-job';
import { fitsPage } from '../packing/page-rules';
import { mapShared, patched } from '../data/same-data';
import type { SourceTable } from '../sources/source-table';
import { mayRotate, spriteImages } from '../sources/sprite-images';
import { sharedRectKey } from './merged-sprites';
import { pageRulesOf, withoutEmptyPages } from './pages';
import { shownPlacements } from './shown-placements';

export interface LayoutPlan {
  readonly job: PackJob;
  /** For each item of the job, the indices of the sprites that it stands for. */
  readonly members: readonly (readonly number[])[];
}

function modeOf(sheet: Sheet, table: SourceTable): PackJob['mode'] | undefined {
  if (sheet.layoutState === 'pending') return 'repack';
  const rules = pageRulesOf(sheet);
  const waiting = spriteImages(sheet, table).some(
    (image, index) =>
      image &&
      !isPlaced(sheet.placements, index) &&
      fitsPage(image.box, mayRotate(sheet.sprites[index], sheet.packing, table), rules),
  );
  if (!waiting) return undefined;
  return sheet.autoArrange ? 'fill' : 'append';
}

/** Sprites that are to share a rectangle, each list led by the one whose place, if any, it keeps. */
function mergeDuplicates(
  sheet: Sheet,
  table: SourceTable,
  mode: PackJob['mode'],
  fixed: readonly (Placement | undefined)[],
): number[][] {
  const { packing, sprites } = sheet;
  const images = spriteImages(sheet, table);
  const shown = shownPlacements(sheet, table);
  // A grid is indexed by cell, so every sprite needs its own.
  const merging = packing.merge && packing.layout !== 'grid' && mode !== 'append';
  const contentKey = (index: number): string | undefined => {
    const hash = merging && !sprites[index].separate ? images[index]?.hash : undefined;
    // A rectangle that two classes shared could tie one of them to a second page.
    return hash !== undefined && packing.keepClassesTogether ? `${hash} ${sprites[index].className}` : hash;
  };
  const order = mode === 'append' ? [...sprites.keys()] : naturalOrder(sheet);
  const hosts = new Map<string | undefined, number>();
  for (const index of order)
    if (fixed[index] && !hosts.has(contentKey(index))) hosts.set(contentKey(index), index);
  const placeKey = (index: number): string | number => sharedRectKey(shown[index]) ?? index;
  const groups = groupBy(order, (index) => {
    if (fixed[index]) return placeKey(index);
    if (!images[index]) return shown[index] && `missing ${placeKey(index)}`;
    const key = contentKey(index);
    if (key === undefined) return index;
    const host = hosts.get(key);
    const canJoin =
      host !== undefined && (!fixed[host]?.rotated || mayRotate(sprites[index], packing, table));
    return canJoin ? placeKey(host) : `content ${key}`;
  });
  return [...groups.values()].map((group) => group.sort((a, b) => Number(!fixed[a]) - Number(!fixed[b])));
}

/** Numbers the items so that each animation's frames, and animations that share a frame, have one number. */
function animationGroups(sheet: Sheet, members: LayoutPlan['members']): number[] {
  const groups = members.map(() => -1);
  if (sheet.animations.length === 0) return groups;
  const itemOf = new Map(members.flatMap((group, item) => group.map((index) => [index, item])));
  const parent = sheet.animations.map((_, index) => index);
  const rootOf = (group: number): number =>
    parent[group] === group ? group : (parent[group] = rootOf(parent[group]));
  sheet.animations.forEach((animation, group) => {
    for (const index of indicesOf(
      sheet,
      animation.frames.map((frame) => frame.spriteId),
    )) {
      const item = itemOf.get(index);
      if (item === undefined) continue;
      if (groups[item] >= 0) parent[rootOf(group)] = rootOf(groups[item]);
      groups[item] = group;
    }
  });
  return groups.map((group) => (group < 0 ? group : rootOf(group)));
}

/** The packer's job for a sheet whose images are all measured, or undefined when nothing needs a place. */
export function planLayout(sheet: Sheet, table: SourceTable): LayoutPlan | undefined {
  const mode = modeOf(sheet, table);
  if (!mode) return undefined;
  const { packing, sprites } = sheet;
  const images = spriteImages(sheet, table);
  const shown = shownPlacements(sheet, table);
  const fixed =
    mode === 'repack' ? shown.map((place, index) => (sprites[index].pinned ? place : undefined)) : shown;
  const members = mergeDuplicates(sheet, table, mode, fixed);
  const subgroups = animationGroups(sheet, members);
  const classes = new Map<string, number>();
  const items = members.map((group, item): PackItem => {
    const [lead] = group;
    const size = images[lead]?.box ?? shown[lead];
    const place = fixed[lead];
    const row = classes.get(sprites[lead].className) ?? classes.size;
    classes.set(sprites[lead].className, row);
    return {
      width: size?.width ?? 1,
      height: size?.height ?? 1,
      canRotate: group.every((index) => mayRotate(sprites[index], packing, table)),
      row,
      group: packing.keepClassesTogether ? row : -1,
      subgroup: subgroups[item],
      fixed: place && { page: place.page, x: place.x, y: place.y, rotated: place.rotated },
    };
  });
  const { layout, columns, effort } = packing;
  return { job: { mode, items, rules: pageRulesOf(sheet), layout, columns, effort }, members };
}

export function applyLayout(sheet: Sheet, { job, members }: LayoutPlan, { placements }: PackResult): Sheet {
  const changes: [number, Placement | undefined][] = [];
  const pinned = new Set<number>();
  members.forEach((group, item) => {
    const { width, height, fixed } = job.items[item];
    // Left alone, a kept sprite remembers the size at which it was placed, which tells if it has grown.
    if (fixed && group.length === 1 && job.mode !== 'repack') return;
    const spot = fixed ?? placements[item];
    const placement = spot && {
      page: spot.page,
      x: spot.x,
      y: spot.y,
      rotated: spot.rotated,
      width,
      height,
      merged: group.length > 1,
    };
    for (const index of group) changes.push([index, placement]);
    if (group.some((index) => sheet.sprites[index].pinned)) group.forEach((index) => pinned.add(index));
  });
  return {
    ...sheet,
    sprites: mapShared(sheet.sprites, (sprite, index) =>
      pinned.has(index) ? patched(sprite, { pinned: true }) : sprite,
    ),
    placements: withoutEmptyPages(withPlacements(sheet.placements, changes)),
    layoutState: job.mode === 'repack' ? 'current' : sheet.layoutState,
  };
}
