import { createHash } from 'node:crypto';
import { foldedPath, resolvePath } from '../../core/paths';
import { isPlainName } from './output-folder';
import { peekTextFile } from './read-text-file';

/** A file that an export wrote. While an export is under way, a name may be listed with two hashes. */
export interface ManifestEntry {
  readonly name: string;
  readonly hash: string;
}

const SUFFIX = '.spritey-manifest';
const HEADER = '# Files that Spritey exported. It never imports them, and deletes no others.\n';
const ENTRY = /^([\da-f]{64}) (".*")$/s;

export function manifestName(base: string): string {
  return `.${base}${SUFFIX}`;
}

export function hashOf(data: Uint8Array): string {
  return createHash('sha256').update(data).digest('hex');
}

export function formatManifest(entries: readonly ManifestEntry[]): string {
  const lines = entries.map(({ name, hash }) => `${hash} ${JSON.stringify(name)}\n`);
  return HEADER + [...new Set(lines)].join('');
}

function parseEntry(line: string): ManifestEntry[] {
  const match = ENTRY.exec(line.trim());
  if (!match) return [];
  try {
    const name = JSON.parse(match[2]) as string;
    return isPlainName(name) ? [{ name, hash: match[1] }] : [];
  } catch {
    return [];
  }
}

/** Each line stands alone, so a manifest with merge-conflict markers still lists the files of both sides. */
export function parseManifest(text: string | undefined): ManifestEntry[] {
  return text?.split('\n').flatMap(parseEntry) ?? [];
}

function comparable(path: string): string {
  const ignoresCase = process.platform === 'win32' || process.platform === 'darwin';
  return ignoresCase ? foldedPath(path) : path;
}

/** Lets a scan pass over the files that Spritey exported. */
export class OwnOutputs {
  private readonly paths = new Set<string>();

  /** Reads the manifests among `names`, the entries of `folder`. Call it before asking about those entries. */
  learn(folder: string, names: Iterable<string>): void {
    for (const name of names) {
      if (!name.startsWith('.') || !name.endsWith(SUFFIX)) continue;
      for (const entry of parseManifest(peekTextFile(resolvePath(folder, name)))) {
        this.paths.add(comparable(resolvePath(folder, entry.name)));
      }
    }
  }

  has(path: string): boolean {
    return this.paths.size > 0 && this.paths.has(comparable(path));
  }
}
