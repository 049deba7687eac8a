import { animationName } from '../model/animation';
import { spriteById } from '../model/sprite-index';
import type { Draft } from '../resolve/draft';
import { resolve } from '../resolve/resolved-sheet';
import type { SourceTable } from '../sources/source-table';
import { frameName } from './frame-names';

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

/** By id: its name under each template, and its sprites. */
type Exported = ReadonlyMap<string, { readonly names: readonly string[]; readonly spriteIds: string[] }>;

function framesOf(draft: Draft | undefined, templates: readonly string[]): Exported {
  if (!draft) return new Map();
  const present = resolve(draft).sprites.filter(({ isMissing }) => !isMissing);
  return new Map(
    present.map(({ sprite }) => [
      sprite.id,
      {
        names: templates.map((template) => frameName(sprite, draft.sheet, template)),
        spriteIds: [sprite.id],
      },
    ]),
  );
}

function animationsOf(draft: Draft | undefined, frames: Exported): Exported {
  const all = (draft?.sheet.animations ?? []).map((animation) => {
    const spriteIds = animation.frames.map(({ spriteId }) => spriteId).filter((id) => frames.has(id));
    return [animation.id, { names: [animationName(animation)], spriteIds }] as const;
  });
  return new Map(all.filter(([, { spriteIds }]) => spriteIds.length > 0));
}

function compare(what: NameChange['what'], before: Exported, after: Exported): NameChange[] {
  const lacking = (these: Exported, others: Exported): Map<string, string[]> =>
    new Map([...these].flatMap(([id, it]) => (others.has(id) ? [] : [[it.names[0], it.spriteIds]])));
  const [gone, come] = [lacking(before, after), lacking(after, before)];
  // A name that has passed from one file to another is still there for the game.
  const removed = [...gone].flatMap(([from, spriteIds]) => (come.has(from) ? [] : { what, from, spriteIds }));
  const added = [...come].flatMap(([to, spriteIds]) => (gone.has(to) ? [] : { what, to, spriteIds }));
  const renamed = [...after].flatMap(([id, { names, spriteIds }]) => {
    const old = before.get(id)?.names ?? names;
    const at = names.findIndex((name, index) => name !== old[index]);
    return at < 0 ? [] : { what, from: old[at], to: names[at], spriteIds };
  });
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
