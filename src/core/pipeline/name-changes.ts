import { animationName, type Animation } from '../model/animation';
import type { Sprite } from '../model/sheet';
import { spriteById } from '../model/sprite-index';
import { frameName } from '../names/frame-names';
import type { Draft } from '../resolve/draft';
import { resolve } from '../resolve/resolved-sheet';
import type { SourceTable } from '../sources/source-table';

/** A name that a game can ask for has come, gone or become another. */
export interface NameChange {
  readonly what: 'frame' | 'animation';
  /** Undefined for one that was added. */
  readonly from?: string;
  /** Undefined for one that was removed. */
  readonly to?: string;
  /** The sprite, or the frames of the animation. */
  readonly spriteIds: readonly string[];
}

/** The frames or the animations that a sheet exports. Few of them change, so only those few are named. */
interface Exported<Item> {
  readonly byId: ReadonlyMap<string, Item>;
  /** One for each name template. */
  namesOf(item: Item): readonly string[];
  spriteIdsOf(item: Item): readonly string[];
}

function framesOf(draft: Draft | undefined, templates: readonly string[]): Exported<Sprite> {
  const byId = new Map<string, Sprite>();
  for (const { sprite, isMissing } of draft ? resolve(draft).sprites : [])
    if (!isMissing) byId.set(sprite.id, sprite);
  return {
    byId,
    namesOf: (sprite): string[] => (draft ? templates.map((it) => frameName(sprite, draft.sheet, it)) : []),
    spriteIdsOf: ({ id }): string[] => [id],
  };
}

function animationsOf(draft: Draft | undefined, { byId }: Exported<Sprite>): Exported<Animation> {
  const playable = draft?.sheet.animations.filter(({ frames }) => frames.some((it) => byId.has(it.spriteId)));
  return {
    byId: new Map(playable?.map((animation) => [animation.id, animation])),
    namesOf: (animation): string[] => [animationName(animation)],
    spriteIdsOf: ({ frames }): string[] => frames.map(({ spriteId }) => spriteId),
  };
}

/** The sprites of each item that `others` lacks, by the item's name. */
function onlyIn<Item>(these: Exported<Item>, others: Exported<Item>): Map<string, readonly string[]> {
  const found = new Map<string, readonly string[]>();
  for (const [id, item] of these.byId)
    if (!others.byId.has(id)) found.set(these.namesOf(item)[0], these.spriteIdsOf(item));
  return found;
}

function compare<Item>(
  what: NameChange['what'],
  before: Exported<Item>,
  after: Exported<Item>,
): NameChange[] {
  const [gone, come] = [onlyIn(before, after), onlyIn(after, before)];
  // A name that has passed from one file to another is still there for the game.
  const removed = [...gone].flatMap(([from, spriteIds]) => (come.has(from) ? [] : { what, from, spriteIds }));
  const added = [...come].flatMap(([to, spriteIds]) => (gone.has(to) ? [] : { what, to, spriteIds }));
  const renamed: NameChange[] = [];
  for (const [id, item] of after.byId) {
    const was = before.byId.get(id) ?? item;
    if (was === item) continue;
    const [old, names] = [before.namesOf(was), after.namesOf(item)];
    const at = names.findIndex((name, index) => name !== old[index]);
    if (at >= 0) renamed.push({ what, from: old[at], to: names[at], spriteIds: after.spriteIdsOf(item) });
  }
  return [...removed, ...renamed, ...added];
}

/**
 * How the exported names differ between two states of a sheet, of which one may be that it does not exist.
 * A sprite whose file is missing counts as gone, and one whose file has not been read yet as there.
 */
export function nameChanges(
  before: Draft | undefined,
  after: Draft | undefined,
  templates: readonly string[],
): NameChange[] {
  const parts = (draft?: Draft): unknown[] => [
    draft?.sheet.sprites,
    draft?.sheet.animations,
    draft?.table.sources,
  ];
  if (parts(before).every((part, at) => part === parts(after)[at])) return [];
  const [old, now] = [framesOf(before, templates), framesOf(after, templates)];
  return [
    ...compare('frame', old, now),
    ...compare('animation', animationsOf(before, old), animationsOf(after, now)),
  ];
}

/** The files that were known and are otherwise now, and those that are new in a folder that was known. */
function changedFiles(before: SourceTable, after: SourceTable): Set<string> {
  const changed = new Set<string>();
  for (const [path, was] of before.sources) {
    const now = after.sources.get(path) ?? was;
    const isMissing = [was, now].map(({ status }) => status === 'missing');
    if (now.fingerprint !== was.fingerprint || isMissing[0] !== isMissing[1]) changed.add(path);
  }
  for (const [folder, was] of before.folders) {
    const now = after.folders.get(folder) ?? was;
    if (now === was) continue;
    const known = new Set(was.files);
    for (const path of now.files) if (!known.has(path)) changed.add(path);
  }
  return changed;
}

/** For a sheet that the user has edited meanwhile: only those of the changes that a change of a file accounts for. */
export function nameChangesFromDisk(before: Draft, after: Draft, templates: readonly string[]): NameChange[] {
  const files = before.table === after.table ? undefined : changedFiles(before.table, after.table);
  if (!files?.size) return [];
  const hasChanged = (id: string): boolean =>
    [before, after].some(({ sheet }) => files.has(spriteById(sheet, id)?.source ?? ''));
  return nameChanges(before, after, templates).filter(({ spriteIds }) => spriteIds.some(hasChanged));
}
