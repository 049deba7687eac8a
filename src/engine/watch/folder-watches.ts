import { watch, type FSWatcher } from 'node:fs';
import type { Notice } from '../../core/notice';
import { fileNameOf } from '../../core/paths';
import { causeOf, errorCode, isMissing } from '../files/file-error';
import type { PlannedFolder } from './watch-plan';

/** These systems watch a tree with one handle, and on Windows a handle on a subfolder blocks renaming its parent. */
const WATCHES_TREES = process.platform === 'win32' || process.platform === 'darwin';

interface OpenWatch {
  readonly watcher: FSWatcher;
  readonly planned: PlannedFolder;
}

/** The system's watches. `onEvent` gets a "/" path below the folder, or none when it is about the folder itself. */
export class FolderWatches {
  private readonly open = new Map<string, OpenWatch>();
  private readonly reportedCauses = new Set<string>();

  constructor(
    private readonly onEvent: (folder: string, name?: string) => void,
    private readonly onProblem: (notice: Notice) => void,
  ) {}

  /** Watches exactly these folders, and says whether any watch is new. */
  update(folders: ReadonlyMap<string, PlannedFolder>): boolean {
    for (const [folder, { planned }] of this.open) {
      const now = folders.get(folder);
      if (now?.identity !== planned.identity || now.whole !== planned.whole) this.stop(folder);
    }
    const before = this.open.size;
    for (const [folder, planned] of folders) {
      if (!this.open.has(folder) && !(WATCHES_TREES && planned.nested)) this.start(folder, planned);
    }
    return this.open.size > before;
  }

  private start(folder: string, planned: PlannedFolder): void {
    const lost = (): void => {
      this.stop(folder);
      this.onEvent(folder);
    };
    try {
      const watcher = watch(folder, { recursive: WATCHES_TREES && planned.whole }, (kind, name) => {
        // A folder that is deleted or moved reports its own name, and a deleted one is silent from then on.
        if (name === null || (kind === 'rename' && name === fileNameOf(folder))) lost();
        else this.onEvent(folder, process.platform === 'win32' ? name.replaceAll('\\', '/') : name);
      });
      this.open.set(folder, { watcher: watcher.on('error', lost), planned });
    } catch (error) {
      if (!isMissing(error)) this.report(folder, error);
    }
  }

  private stop(folder: string): void {
    this.open.get(folder)?.watcher.close();
    this.open.delete(folder);
  }

  private report(folder: string, error: unknown): void {
    const cause =
      errorCode(error) === 'ENOSPC' ? "the system's limit on watched folders is reached" : causeOf(error);
    if (this.reportedCauses.has(cause)) return;
    this.reportedCauses.add(cause);
    const message = `Changes in ${folder} will not be noticed: ${cause}.`;
    this.onProblem({ severity: 'warning', code: 'cannot-watch', message, path: folder });
  }
}
