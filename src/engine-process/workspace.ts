import { Engine } from '../engine/engine';
import { ExportCache } from '../engine/export/export-cache';
import type { Backups } from './backups';
import { Grants, type Grant } from './grants';

/** Runs jobs one after another, whatever became of those before. */
class Turns {
  #last: Promise<unknown> = Promise.resolve();

  take<T>(job: () => Promise<T>): Promise<T> {
    const result = this.#last.then(job, job);
    this.#last = result;
    return result;
  }
}

/** What an engine process holds for its window. */
export class Workspace {
  readonly engine = new Engine();
  readonly grants = new Grants();
  /** For the project file and the backup, where the order of writes matters. */
  readonly projectTurns = new Turns();
  readonly exportTurns = new Turns();
  readonly exportCache = new ExportCache();
  backupId = '';

  constructor(
    readonly backups: Backups,
    private readonly onGrant: (grants: readonly Grant[]) => void,
  ) {}

  /** For paths that a file names, once the user has chosen that file. */
  grant(grants: readonly Grant[]): void {
    this.grants.add(grants);
    this.onGrant(grants);
  }
}
