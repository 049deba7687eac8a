// In memory every path is absolute and written with "/", on Windows too: "C:/art/a.png", "//server/share/a.png".

const ROOT = /^(?:[A-Za-z]:\/|\/\/[^/]+\/[^/]+\/?|\/)/;

function split(path: string): { root: string; parts: string[] } {
  const found = ROOT.exec(path)?.[0] ?? '';
  const root = found === '' || found.endsWith('/') ? found : `${found}/`;
  return { root, parts: path.slice(found.length).split('/').filter(Boolean) };
}

export function isAbsolutePath(path: string): boolean {
  return ROOT.test(path);
}

/** `path` as seen from the folder `from`, without "." and ".." steps. */
export function resolvePath(from: string, path: string): string {
  const { root, parts } = split(isAbsolutePath(path) ? path : `${from.replace(/\/$/, '')}/${path}`);
  const kept: string[] = [];
  for (const part of parts) {
    if (part === '..') kept.pop();
    else if (part !== '.') kept.push(part);
  }
  return root + kept.join('/');
}

/** The way from the folder `from` to `path`; absolute when the two are on different drives. */
export function relativePath(from: string, path: string): string {
  const start = split(from);
  const end = split(path);
  if (start.root.toLowerCase() !== end.root.toLowerCase()) return path;
  // Drives and shares are Windows', where two spellings of a folder are one.
  const [starts, ends] = [start, end].map(({ root, parts }) =>
    root === '/' ? parts : parts.map((part) => part.toLowerCase()),
  );
  let shared = 0;
  while (shared < starts.length && starts[shared] === ends[shared]) shared++;
  return [...start.parts.slice(shared).map(() => '..'), ...end.parts.slice(shared)].join('/') || '.';
}

/** What follows `folder` in `path`, or undefined when the path is not inside it. */
export function pathBelow(folder: string, path: string): string | undefined {
  const length = folder.endsWith('/') ? folder.length : folder.length + 1;
  // Asked for each file after each edit, and `startsWith` takes three times as long.
  return path.length > length && path[length - 1] === '/' && path.lastIndexOf(folder, 0) === 0
    ? path.slice(length)
    : undefined;
}

export function isAtOrBelow(folder: string, path: string): boolean {
  return path === folder || pathBelow(folder, path) !== undefined;
}

/** `isAtOrBelow` for many folders at once. */
export function isUnderAny(path: string, folders: ReadonlySet<string>): boolean {
  for (let at = path; ; at = folderOf(at)) {
    if (folders.has(at)) return true;
    if (at === folderOf(at)) return false;
  }
}

export function folderOf(path: string): string {
  const cut = Math.max(path.lastIndexOf('/'), ROOT.exec(path)?.[0].length ?? 0);
  return path.slice(0, cut);
}

export function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** The last extension with its dot, or "". */
export function extensionOf(path: string): string {
  const name = fileNameOf(path);
  const dot = name.lastIndexOf('.');
  return dot > 0 ? name.slice(dot) : '';
}

export function withoutExtension(path: string): string {
  return path.slice(0, path.length - extensionOf(path).length);
}

/** What a file system that ignores letter case and composition would compare. */
export function foldedPath(path: string): string {
  return path.toUpperCase().toLowerCase().normalize('NFC');
}
