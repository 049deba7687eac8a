import { lstatSync, readFileSync, type Stats } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { inputError } from '../../core/notice';
import { foldedPath, folderOf, resolvePath } from '../../core/paths';
import { fileError } from './file-error';
import { FileSet } from './file-set';
import { formatManifest, hashOf, manifestName, parseManifest, type ManifestEntry } from './manifest';
import { isPlainName, RealFolders } from './output-folder';
import { peekTextFile } from './read-text-file';
import { tidyLeftovers } from './temporary';
import { removeEmptyFolder, Transaction, type Step } from './transaction';

export interface OutputFile {
  /** The folder that the user chose. It is created if need be. */
  readonly folder: string;
  /** The base name whose manifest lists the file. Left out, the file is the user's: never deleted, and importable. */
  readonly base?: string;
  /** Relative to the folder, written with "/". */
  readonly name: string;
  readonly data: string | Uint8Array;
}

export interface WriteOptions {
  /** Files that are never replaced or removed. */
  readonly sources: Iterable<string>;
  /** Reports what would change, and changes nothing. */
  readonly check?: boolean;
  readonly signal?: AbortSignal;
}

/** Absolute paths. The outputs were up to date if `written` and `removed` are empty. */
export interface WriteReport {
  readonly written: string[];
  readonly unchanged: string[];
  /** Files of an earlier export that this one no longer has. */
  readonly removed: string[];
  /** Like `removed`, but left alone because they have been changed since, or are sources. */
  readonly kept: string[];
}

interface Manifest {
  readonly folder: string;
  readonly entries: ManifestEntry[];
}

/** File calls are synchronous, which is several times faster for small files; this often, a cancel is heard. */
const FILES_PER_TURN = 200;

function contentOf(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch {
    return undefined;
  }
}

class OutputWriter {
  readonly report: WriteReport = { written: [], unchanged: [], removed: [], kept: [] };
  readonly transaction = new Transaction();
  private readonly realFolders = new RealFolders();
  private readonly folders = new Set<string>();
  private readonly manifests = new Map<string, Manifest>();
  /** By folded real path: files that differ only in letter case are one file on most desktops. */
  private readonly claimed = new Map<string, string>();
  private readonly writes: Step[] = [];
  private readonly removals: Step[] = [];
  private readonly retired = new Set<string>();

  constructor(
    private readonly sources: FileSet,
    private readonly check: boolean,
  ) {}

  add({ folder, base, name, data }: OutputFile): void {
    if (!isPlainName(name) || /[/\\]/.test(base ?? '')) {
      const message = `Cannot write "${name}": that is not a file name inside ${folder}.`;
      throw inputError('outside-folder', message, folder);
    }
    const path = resolvePath(folder, name);
    const existing = this.claim(folder, path);
    if (!this.check && !this.folders.has(folder)) tidyLeftovers(folder);
    this.folders.add(folder);

    const bytes = typeof data === 'string' ? Buffer.from(data) : data;
    if (base !== undefined) this.manifestOf(folder, base).entries.push({ name, hash: hashOf(bytes) });
    const old = existing?.isFile() ? existing : undefined;
    if (old?.size === bytes.length && contentOf(path)?.equals(bytes)) {
      this.report.unchanged.push(path);
      return;
    }
    this.report.written.push(path);
    if (!this.check) this.writes.push(this.transaction.stage(folder, path, bytes, old?.mode));
  }

  /** A manifest lists both exports while files change hands, so a kill leaves no output unlisted. */
  async finish(): Promise<void> {
    const outputs = new FileSet(this.claimed.values());
    const opening: Step[] = [];
    const closing: Step[] = [];
    for (const [path, { folder, entries }] of this.manifests) {
      const before = peekTextFile(path);
      const earlier = parseManifest(before);
      const after = formatManifest([...entries, ...this.retire(folder, earlier, outputs)]);
      if (this.check || after === before) continue;
      const during = formatManifest([...entries, ...earlier]);
      opening.push(this.transaction.stage(folder, path, during));
      if (after !== during) closing.push(this.transaction.stage(folder, path, after));
    }
    if (this.check) return;
    await this.transaction.commit([...opening, ...this.writes, ...this.removals, ...closing]);
    for (const { folder, path } of this.removals) {
      for (let at = folderOf(path); at !== folder && removeEmptyFolder(at);) at = folderOf(at);
    }
  }

  /** Refuses a path that must not be written; otherwise says what is there now. */
  private claim(folder: string, path: string): Stats | undefined {
    const source = this.sources.find(path);
    if (source !== undefined) {
      const which = source === path ? 'one of the sources' : `the source ${source}`;
      const message = `Cannot write ${path}: it is ${which}. Choose another name or folder.`;
      throw inputError('output-is-source', message, path);
    }
    try {
      if (!this.realFolders.staysInside(folder, path)) {
        throw inputError('outside-folder', `Cannot write ${path}: a link leads out of ${folder}.`, path);
      }
      const key = foldedPath(this.realFolders.locate(path));
      const other = this.claimed.get(key);
      if (other !== undefined) {
        const clash = other === path ? 'two outputs have this path' : `it would replace the output ${other}`;
        throw inputError('output-clash', `Cannot write ${path}: ${clash}.`, path);
      }
      this.claimed.set(key, path);
      const existing = lstatSync(path, { throwIfNoEntry: false });
      if (existing?.isDirectory()) throw fileError('write', path, 'it is a folder');
      return existing;
    } catch (error) {
      throw fileError('write', path, error);
    }
  }

  private manifestOf(folder: string, base: string): Manifest {
    const path = resolvePath(folder, manifestName(base));
    const manifest = this.manifests.get(path) ?? { folder, entries: [] };
    this.manifests.set(path, manifest);
    return manifest;
  }

  /** Plans the removal of earlier outputs that are stale, and returns the entries of those that have to stay. */
  private retire(folder: string, earlier: readonly ManifestEntry[], outputs: FileSet): ManifestEntry[] {
    const stale = new Map<string, ManifestEntry[]>();
    for (const entry of earlier) {
      const path = resolvePath(folder, entry.name);
      if (outputs.find(path) === undefined) stale.set(path, [...(stale.get(path) ?? []), entry]);
    }
    return [...stale].flatMap(([path, entries]) => {
      if (!this.isFileInside(folder, path) || this.retired.has(path)) return [];
      this.retired.add(path);
      const content = this.sources.find(path) === undefined ? contentOf(path) : undefined;
      const hash = content && hashOf(content);
      if (!entries.some((entry) => entry.hash === hash)) {
        this.report.kept.push(path);
        return entries;
      }
      this.report.removed.push(path);
      this.removals.push({ folder, path });
      return [];
    });
  }

  private isFileInside(folder: string, path: string): boolean {
    try {
      return this.realFolders.staysInside(folder, path) && lstatSync(path).isFile();
    } catch {
      return false;
    }
  }
}

/**
 * Writes a whole export, or nothing. Each file is staged as it arrives, so a generator need hold only one page;
 * if it throws, the disk is as it was. Files replace the old ones in the order given.
 */
export async function writeOutputs(
  files: Iterable<OutputFile> | AsyncIterable<OutputFile>,
  { sources, check = false, signal }: WriteOptions,
): Promise<WriteReport> {
  const writer = new OutputWriter(new FileSet(sources), check);
  try {
    let count = 0;
    for await (const file of files) {
      if (++count % FILES_PER_TURN === 0) await nextTurn();
      signal?.throwIfAborted();
      writer.add(file);
    }
    signal?.throwIfAborted();
    await writer.finish();
    return writer.report;
  } catch (error) {
    await writer.transaction.rollBack();
    throw error;
  }
}
