import { realpathSync, watch, type FSWatcher } from 'node:fs';
import { isAbsolute } from 'node:path';
import type { Notice } from '../../core/notice';
import { fileNameOf, resolvePath } from '../../core/paths';
import { causeOf, errorCode, isMissing } from '../files/file-error';
import { Pacer } from '../pacer';
import type { PlannedFolder } from './watch-plan';

/** These systems watch a tree with one handle, and on Windows a handle on a subfolder blocks renaming its parent. */
const WATCHES_TREES = process.platform === 'win32' || process.platform === 'darwin';

/** On Windows, libuv 1.52 aborts the process at the first change in a folder that is watched by a short (8.3) path. */
function watchablePath(folder: string): string {
  try {
    return process.platform === 'win32' ? realpathSync.native(folder) : folder;
  } catch {
    // Some drives cannot tell a real path. If the folder is at fault, the watch says so.
    return folder;
  }
}

/** A folder that is deleted or moved reports its own name, or on Windows its whole path, and is silent from then on. */
function isAboutItself(folder: string, kind: string, name: string): boolean {
  return kind === 'rename' && (name === fileNameOf(folder) || isAbsolute(name));
}

interface OpenWatch {
  readonly watcher: FSWatcher;
  readonly planned: PlannedFolder;
}

/** The system's watches. `onEvent` gets a "/" path below the folder, or none when it is about the folder itself. */
export class FolderWatches {
  private readonly open = new Map<string, OpenWatch>();
  private planned: ReadonlyMap<string, PlannedFolder> = new Map();
  private readonly reportedCauses = new Set<string>();

  constructor(
    private readonly onEvent: (folder: string, name?: string) => void,
    private readonly onProblem: (notice: Notice) => void,
  ) {}

  /** Watches exactly these folders, and says whether any watch is new. */
  async update(folders: ReadonlyMap<string, PlannedFolder>, signal: AbortSignal): Promise<boolean> {
    this.planned = folders;
    for (const [folder, { planned }] of this.open) {
      const now = folders.get(folder);
      if (now?.identity !== planned.identity || now.whole !== planned.whole) this.stop(folder);
    }
    const pacer = new Pacer('scan');
    let hasNew = false;
    for (const [folder, planned] of folders) {
      if (pacer.due) await pacer.pause(this.open.size, folders.size);
      if (signal.aborted) break;
      if (this.open.has(folder) || (WATCHES_TREES && planned.nested)) continue;
      this.start(folder, planned);
      hasNew ||= this.open.has(folder);
    }
    return hasNew;
  }

  close(): void {
    for (const folder of this.open.keys()) this.stop(folder);
  }

  private start(folder: string, planned: PlannedFolder): void {
    const lost = (): void => {
      this.stop(folder);
      this.onEvent(folder);
    };
    try {
      const watcher = watch(
        watchablePath(folder),
        { recursive: WATCHES_TREES && planned.whole },
        (kind, name) => {
          if (name === null || isAboutItself(folder, kind, name)) return lost();
          const path = process.platform === 'win32' ? name.replaceAll('\\', '/') : name;
          // Windows reports a change to a folder for each change in it, an export's hidden files included.
          const isEcho = kind === 'change' && this.planned.has(resolvePath(folder, path));
          if (!isEcho) this.onEvent(folder, path);
        },
      );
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
