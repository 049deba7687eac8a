import {
  copyFileSync,
  linkSync,
  lstatSync,
  mkdirSync,
  renameSync,
  rmdirSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { folderOf } from '../../core/paths';
import { errorCode, fileError } from './file-error';
import { discardTemporary, temporaryPath } from './temporary';

/** One change to a file in or below `folder`: new content that waits at `staged`, or else its removal. */
export interface Step {
  readonly folder: string;
  readonly path: string;
  readonly staged?: string;
}

/** Removes `folder` if it is empty, and says whether it was. */
export function removeEmptyFolder(folder: string): boolean {
  try {
    rmdirSync(folder);
    return true;
  } catch {
    return false;
  }
}

/** Changes many files or none. Everything that needs disk space happens before the first file is replaced. */
export class Transaction {
  private readonly stagingFolders = new Map<string, string>();
  private readonly presentFolders = new Set<string>();
  private readonly createdFolders: string[] = [];
  private readonly undoSteps: (() => void | Promise<void>)[] = [];
  private slots = 0;

  stage(folder: string, path: string, data: string | Uint8Array, mode?: number): Step {
    try {
      const staged = this.newSlot(folder);
      writeFileSync(staged, data, { mode });
      return { folder, path, staged };
    } catch (error) {
      throw fileError('write', path, error);
    }
  }

  async commit(steps: readonly Step[]): Promise<void> {
    for (const step of steps) {
      try {
        await (step.staged === undefined ? this.remove(step) : this.replace(step, step.staged));
      } catch (error) {
        throw fileError(step.staged === undefined ? 'remove' : 'write', step.path, error);
      }
    }
    this.discardStaging();
  }

  async rollBack(): Promise<void> {
    for (const undo of this.undoSteps.toReversed()) {
      try {
        await undo();
      } catch {
        // That file stays new, and whole; the others are still put back.
      }
    }
    this.discardStaging();
    this.createdFolders.toReversed().forEach(removeEmptyFolder);
  }

  private async replace({ folder, path }: Step, staged: string): Promise<void> {
    this.makeFolder(folderOf(path));
    const backup = lstatSync(path, { throwIfNoEntry: false }) && this.backUp(folder, path);
    await renameFile(staged, path);
    this.undoSteps.push(() => (backup ? renameFile(backup, path) : unlinkSync(path)));
  }

  private async remove({ folder, path }: Step): Promise<void> {
    const backup = this.newSlot(folder);
    await renameFile(path, backup);
    this.undoSteps.push(() => renameFile(backup, path));
  }

  /** A second name for the old file. Moving it aside instead would leave a moment without the file. */
  private backUp(folder: string, path: string): string {
    const backup = this.newSlot(folder);
    try {
      linkSync(path, backup);
    } catch {
      // FAT and some network drives have no hard links.
      copyFileSync(path, backup);
    }
    return backup;
  }

  private newSlot(folder: string): string {
    let staging = this.stagingFolders.get(folder);
    if (staging === undefined) {
      this.makeFolder(folder);
      staging = temporaryPath(folder);
      this.stagingFolders.set(folder, staging);
      mkdirSync(staging);
    }
    return `${staging}/${this.slots++}`;
  }

  private makeFolder(folder: string): void {
    if (this.presentFolders.has(folder)) return;
    if (!lstatSync(folder, { throwIfNoEntry: false }) && folderOf(folder) !== folder) {
      this.makeFolder(folderOf(folder));
      try {
        mkdirSync(folder);
        this.createdFolders.push(folder);
      } catch (error) {
        // A build may run several exports into one new folder at once.
        if (errorCode(error) !== 'EEXIST') throw error;
      }
    }
    this.presentFolders.add(folder);
  }

  private discardStaging(): void {
    this.stagingFolders.forEach(discardTemporary);
  }
}

const HELD_OPEN = new Set(['EPERM', 'EACCES', 'EBUSY']);
const RETRY_DELAYS_MS = [10, 20, 50, 100, 200, 400, 800, 1600];

/** Replaces `to` in one step. On Windows a virus scanner or a game engine that has it open makes this fail for a moment. */
async function renameFile(from: string, to: string): Promise<void> {
  for (const wait of process.platform === 'win32' ? RETRY_DELAYS_MS : []) {
    try {
      return renameSync(from, to);
    } catch (error) {
      if (!HELD_OPEN.has(errorCode(error) ?? '')) throw error;
      await delay(wait);
    }
  }
  renameSync(from, to);
}
