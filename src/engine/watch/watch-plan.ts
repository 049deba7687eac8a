import type { Dirent } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { LIMITS } from '../../core/limits';
import { folderOf, resolvePath } from '../../core/paths';
import { fromNativePath } from '../files/native-path';

/** A ladder of paired links gives a folder more paths than could ever be walked. */
const MOST_PATHS_TO_A_FOLDER = 8;

export interface Watched {
  /** Followed with everything below them, but for hidden files. */
  readonly folders: readonly string[];
  readonly files: readonly string[];
}

export interface PlannedFolder {
  readonly identity: string;
  /** Everything in it is of interest, not only the files that were asked for. */
  readonly whole: boolean;
  /** It is reached from a whole folder without a link, so a recursive watch on that one covers it. */
  readonly nested: boolean;
}

/** The folders to listen to. One watch a folder stays light where one a file would not. */
export interface WatchPlan {
  readonly folders: Map<string, PlannedFolder>;
  /** By identity, how many of `folders` are one and the same. */
  readonly pathCounts: Map<string, number>;
  /** The links that lead to each file. A write through a link shows only in the folder of its target. */
  readonly links: Map<string, string[]>;
  /** The folders whose coming and going no watch would report, with their identity or lack of one. */
  readonly roots: Map<string, string | undefined>;
}

/** Changes when another folder takes this path. The time tells them apart where inode numbers are reused. */
export async function folderIdentity(path: string): Promise<string | undefined> {
  const stats = await stat(path, { bigint: true }).catch(() => undefined);
  return stats?.isDirectory() ? `${stats.dev}:${stats.ino}:${stats.birthtimeNs}` : undefined;
}

function entriesOf(folder: string): Promise<Dirent[]> {
  return readdir(folder, { withFileTypes: true }).catch(() => []);
}

async function addRoot(plan: WatchPlan, folder: string): Promise<void> {
  const identity = await folderIdentity(folder);
  plan.roots.set(folder, identity);
  if (identity !== undefined && !plan.folders.has(folder)) {
    plan.folders.set(folder, { identity, whole: false, nested: false });
  }
}

async function addLink(plan: WatchPlan, link: string): Promise<void> {
  const target = await realpath(link).then(fromNativePath, () => undefined);
  if (target === undefined) return;
  plan.links.set(target, [...(plan.links.get(target) ?? []), link]);
  if (!plan.roots.has(folderOf(target))) await addRoot(plan, folderOf(target));
}

async function addTree(plan: WatchPlan, folder: string, above: string[], nested: boolean): Promise<void> {
  const identity = await folderIdentity(folder);
  if (identity === undefined || above.includes(identity) || above.length > LIMITS.folderDepth) return;
  const known = plan.pathCounts.get(identity) ?? 0;
  if (known === MOST_PATHS_TO_A_FOLDER) return;
  plan.pathCounts.set(identity, known + 1);
  plan.folders.set(folder, { identity, whole: true, nested });
  for (const entry of await entriesOf(folder)) {
    if (entry.isFile() || entry.name.startsWith('.')) continue;
    const path = resolvePath(folder, entry.name);
    if (entry.isSymbolicLink() && (await folderIdentity(path)) === undefined) await addLink(plan, path);
    else await addTree(plan, path, [...above, identity], entry.isDirectory());
  }
}

export async function planWatches({ folders, files }: Watched): Promise<WatchPlan> {
  const plan: WatchPlan = { folders: new Map(), pathCounts: new Map(), links: new Map(), roots: new Map() };
  for (const folder of folders) {
    await addRoot(plan, folder);
    await addTree(plan, folder, [], false);
  }
  const wanted = new Set(files);
  for (const folder of new Set(files.map(folderOf))) {
    if (plan.folders.get(folder)?.whole) continue;
    await addRoot(plan, folder);
    for (const entry of await entriesOf(folder)) {
      const path = resolvePath(folder, entry.name);
      if (entry.isSymbolicLink() && wanted.has(path)) await addLink(plan, path);
    }
  }
  return plan;
}
