import { lstat } from 'node:fs/promises';
import pLimit from 'p-limit';
import type { Notice } from '../../core/notice';
import { resolvePath } from '../../core/paths';
import { FolderWatches } from './folder-watches';
import { looksHalfWritten } from './half-written';
import { folderIdentity, planWatches, type Watched, type WatchPlan } from './watch-plan';

export type { Watched };

/** In milliseconds. */
export interface WatchTiming {
  /** A batch is complete once the disk has been still for this long. */
  readonly quiet: number;
  /** A file that is written again and again holds up a batch for this long. */
  readonly busyFile: number;
  /** A stream of different files, such as a checkout, holds up a batch for this long. */
  readonly busyFolder: number;
  /** A file that looks half-written is held back for this long after its last write. */
  readonly halfWritten: number;
  /** How often the watched folders are checked for having come, gone or been replaced. */
  readonly rootCheck: number;
}

export const DEFAULT_TIMING: WatchTiming = {
  quiet: 100,
  busyFile: 500,
  busyFolder: 5000,
  halfWritten: 1500,
  rootCheck: 400,
};

function sameList(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((path, index) => path === b[index]);
}

/** Follows a project's folders and files. `onChange` gets each batch of changed files and folders, sorted. */
export class ProjectWatcher {
  private watched: Watched = { folders: [], files: [] };
  private files: ReadonlySet<string> = new Set();
  private plan: WatchPlan | undefined;
  private readonly watches: FolderWatches;
  /** When each path last changed. */
  private readonly pending = new Map<string, number>();
  private firstChange: number | undefined;
  private lastNewPath = 0;
  private flushTimer: NodeJS.Timeout | undefined;
  private rootTimer: NodeJS.Timeout | undefined;
  private readonly queue = pLimit(1);
  private readonly closing = new AbortController();

  constructor(
    private readonly onChange: (paths: string[]) => void,
    onProblem: (notice: Notice) => void = () => {},
    private readonly timing: WatchTiming = DEFAULT_TIMING,
  ) {
    this.watches = new FolderWatches((folder, name) => this.hear(folder, name), onProblem);
  }

  /** Replaces what is followed. Changes are heard from the moment that it resolves; it never rejects. */
  async set(watched: Watched): Promise<void> {
    if (!sameList(watched.folders, this.watched.folders) || !sameList(watched.files, this.watched.files)) {
      this.watched = watched;
      this.files = new Set(watched.files);
      this.enqueue(() => this.replan());
    }
    // An earlier call with the same paths may still be planning, so wait for everything in the queue.
    await this.queue(() => undefined);
  }

  close(): void {
    this.closing.abort();
    clearTimeout(this.flushTimer);
    clearTimeout(this.rootTimer);
    this.watches.close();
  }

  private get closed(): boolean {
    return this.closing.signal.aborted;
  }

  private enqueue(job: () => Promise<unknown>): void {
    void this.queue(() => (this.closed ? undefined : job()));
  }

  /** Says whether there are new watches. */
  private async replan(): Promise<boolean> {
    const plan = await planWatches(this.watched, this.closing.signal);
    if (this.closed) return false;
    for (const [root, identity] of plan.roots) {
      if (this.plan?.roots.has(root) && this.plan.roots.get(root) !== identity) this.hear(root);
    }
    this.plan = plan;
    this.scheduleRootCheck();
    return this.watches.update(plan.folders, this.closing.signal);
  }

  private scheduleRootCheck(): void {
    clearTimeout(this.rootTimer);
    if (this.closed) return;
    this.rootTimer = setTimeout(() => this.enqueue(() => this.checkRoots()), this.timing.rootCheck);
  }

  private async checkRoots(): Promise<void> {
    for (const [root, identity] of this.plan?.roots ?? []) {
      if (this.closed) return;
      if ((await folderIdentity(root)) !== identity) {
        await this.replan();
        return;
      }
    }
    this.scheduleRootCheck();
  }

  private hear(folder: string, name?: string): void {
    const path = name === undefined ? folder : resolvePath(folder, name);
    const whole = this.plan?.folders.get(folder)?.whole;
    if (name === undefined || this.files.has(path) || (whole && !/(?:^|\/)\./.test(name))) this.note(path);
    const links = name === undefined ? this.plan?.linksInto : this.plan?.links;
    for (const link of links?.get(path) ?? []) this.note(link);
  }

  private note(path: string): void {
    const now = performance.now();
    if (this.firstChange === undefined || !this.pending.has(path)) this.lastNewPath = now;
    this.firstChange ??= now;
    this.pending.set(path, now);
    const latest = Math.min(
      this.lastNewPath + this.timing.busyFile,
      this.firstChange + this.timing.busyFolder,
    );
    if (now + this.timing.quiet <= latest || this.flushTimer === undefined) this.scheduleFlush();
  }

  private scheduleFlush(): void {
    clearTimeout(this.flushTimer);
    if (this.closed) return;
    this.flushTimer = setTimeout(() => {
      this.flushTimer = undefined;
      this.enqueue(() => this.flush());
    }, this.timing.quiet);
  }

  private async changesPlan(paths: readonly string[]): Promise<boolean> {
    for (const path of paths) {
      if (this.closed) break;
      if (this.plan?.folders.has(path)) return true;
      const stats = await lstat(path).catch(() => undefined);
      if (stats && !stats.isFile()) return true;
    }
    return false;
  }

  private async flush(): Promise<void> {
    const overdue = performance.now() - (this.firstChange ?? Infinity) > this.timing.busyFolder;
    const batch = [...this.pending];
    const structural = await this.changesPlan(batch.map(([path]) => path));
    // What happens in a new folder could not be heard until now, so the batch may not be complete.
    if (structural && (await this.replan()) && !overdue) return this.scheduleFlush();

    const ready: string[] = [];
    for (const [path, changed] of batch) {
      if (this.closed) return;
      const fresh = performance.now() - changed < this.timing.halfWritten;
      if (fresh && (await looksHalfWritten(path))) continue;
      ready.push(path);
      if (this.pending.get(path) === changed) this.pending.delete(path);
    }
    this.firstChange = undefined;
    if (this.pending.size > 0) this.scheduleFlush();
    // Outside the queue, so that an error in the listener cannot end the watch.
    if (ready.length > 0) queueMicrotask(() => this.closed || this.onChange(ready.sort()));
  }
}
