import { realpathSync, statSync } from 'node:fs';

/** Equal for two paths to one file, through links or letter case. Undefined when there is no such file. */
function identityOf(path: string): string | undefined {
  try {
    const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
    // Some network drives number every file 0.
    return stats && (stats.ino === 0n ? realpathSync.native(path) : `${stats.dev}:${stats.ino}`);
  } catch {
    return undefined;
  }
}

/** Files, recognised under any path that leads to them. The disk is asked only once a path exists. */
export class FileSet {
  private readonly paths: ReadonlySet<string>;
  private byIdentity: ReadonlyMap<string | undefined, string> | undefined;

  constructor(paths: Iterable<string>) {
    this.paths = new Set(paths);
  }

  /** The member that `path` leads to. */
  find(path: string): string | undefined {
    if (this.paths.has(path)) return path;
    const identity = identityOf(path);
    if (identity === undefined) return undefined;
    this.byIdentity ??= new Map([...this.paths].map((member) => [identityOf(member), member]));
    return this.byIdentity.get(identity);
  }
}
