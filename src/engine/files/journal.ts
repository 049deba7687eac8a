import { lstatSync, readFileSync, writeFileSync } from 'node:fs';
import { folderOf, resolvePath } from '../../core/paths';
import { isPlainName, RealFolders } from './output-folder';
import { renameFile } from './rename-file';

// A journal lies in a lock's folder while files change hands, so that whoever holds the lock can put them back.

export interface Change {
  /** Relative to the output folder. */
  readonly name: string;
  /** The file in the lock's folder that keeps the old content. It is absent if there was none. */
  readonly backup: number;
  /** Of the new file. Left out for a removal. */
  readonly stamp?: string;
}

export function journalPath(lock: string): string {
  return `${lock}/journal`;
}

/** A rename keeps it, and an edit does not. Undefined when there is no such file. */
export function stampOf(path: string): string | undefined {
  const stats = lstatSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.size} ${stats.mtimeNs}`;
}

export function writeJournal(lock: string, changes: readonly Change[]): void {
  writeFileSync(journalPath(lock), JSON.stringify(changes));
}

/** No file has changed until the journal is whole. */
function readJournal(lock: string): Change[] {
  try {
    const changes = JSON.parse(readFileSync(journalPath(lock), 'utf8')) as Change[];
    return changes.filter(({ name, backup }) => isPlainName(name) && Number.isInteger(backup));
  } catch {
    return [];
  }
}

/** Undoes the changes that were made. A file that somebody has changed since is left alone. */
export async function undoJournal(lock: string): Promise<void> {
  const folder = folderOf(lock);
  const links = new RealFolders();
  for (const { name, backup, stamp } of readJournal(lock).reverse()) {
    const path = resolvePath(folder, name);
    const old = `${lock}/${backup}`;
    try {
      if (stampOf(path) !== stamp || !links.staysInside(folder, path)) continue;
      await (stampOf(old) ? renameFile(old, path) : renameFile(path, `${old}-undone`));
    } catch {
      // That file stays new, and whole; the others are still put back.
    }
  }
}
