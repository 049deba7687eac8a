import type { Dirent } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { addTo, groupBy } from '../../core/data/group-by';
import { LIMITS } from '../../core/limits';
import { fileNameOf, folderOf, resolvePath } from '../../core/paths';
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
  /** The links that lead to each file. A write through a link shows only in the folder of its target. */
  readonly links: Map<string, string[]>;
  /** The same links, by the folder of their target. */
  readonly linksInto: Map<string, string[]>;
  /** The folders whose coming and going no watch would report, with their identity or lack of one. */
  readonly roots: Map<string, string | undefined>;
}

/**
 * Changes when another folder takes this path. One that reuses a deleted folder's inode is told by the watch.
 * The time of birth is no help: where it is not recorded, it is that of the last change, such as an export.
 */
export async function folderIdentity(path: string): Promise<string | undefined> {
  const stats = await stat(path, { bigint: true }).catch(() => undefined);
  return stats?.isDirectory() ? `${stats.dev}:${stats.ino}` : undefined;
}

function entriesOf(folder: string): Promise<Dirent[]> {
  return readdir(folder, { withFileTypes: true }).catch(() => []);
}

class Planner {
  readonly plan: WatchPlan = { folders: new Map(), links: new Map(), linksInto: new Map(), roots: new Map() };
  /** By identity, how many of the plan's folders are one and the same. */
  private readonly pathCounts = new Map<string, number>();

  constructor(private readonly signal: AbortSignal) {}

  async addRoot(folder: string): Promise<void> {
    const identity = await folderIdentity(folder);
    this.plan.roots.set(folder, identity);
    if (identity !== undefined && !this.plan.folders.has(folder)) {
      this.plan.folders.set(folder, { identity, whole: false, nested: false });
    }
  }

  async addTree(folder: string, above: string[], nested: boolean): Promise<void> {
    const identity = await folderIdentity(folder);
    if (identity === undefined || above.includes(identity) || above.length > LIMITS.folderDepth) return;
    const known = this.pathCounts.get(identity) ?? 0;
    if (known === MOST_PATHS_TO_A_FOLDER) return;
    this.pathCounts.set(identity, known + 1);
    this.plan.folders.set(folder, { identity, whole: true, nested });
    for (const entry of await entriesOf(folder)) {
      if (this.signal.aborted) return;
      if (entry.isFile() || entry.name.startsWith('.')) continue;
      const path = resolvePath(folder, entry.name);
      if (entry.isSymbolicLink() && (await folderIdentity(path)) === undefined) await this.addLink(path);
      else await this.addTree(path, [...above, identity], entry.isDirectory());
    }
  }

  /** A file that its folder does not list may be there in other letter case, or under its long name. */
  async addFiles(folder: string, files: readonly string[]): Promise<void> {
    await this.addRoot(folder);
    const entries = new Map((await entriesOf(folder)).map((entry) => [entry.name, entry]));
    for (const file of files) {
      if (this.signal.aborted) return;
      if (entries.get(fileNameOf(file))?.isSymbolicLink() ?? true) await this.addLink(file);
    }
  }

  private async addLink(link: string): Promise<void> {
    const target = await realpath(link).then(fromNativePath, () => undefined);
    if (target === undefined) return;
    addTo(this.plan.links, target, link);
    addTo(this.plan.linksInto, folderOf(target), link);
    if (!this.plan.roots.has(folderOf(target))) await this.addRoot(folderOf(target));
  }
}

/** Once `signal` aborts, it ends with as much of the plan as it has. */
export async function planWatches({ folders, files }: Watched, signal: AbortSignal): Promise<WatchPlan> {
  const planner = new Planner(signal);
  for (const folder of folders) {
    if (signal.aborted) break;
    await planner.addRoot(folder);
    await planner.addTree(folder, [], false);
  }
  for (const [folder, inFolder] of groupBy(files, folderOf)) {
    if (signal.aborted) break;
    if (!planner.plan.folders.get(folder)?.whole) await planner.addFiles(folder, inFolder);
  }
  return planner.plan;
}
