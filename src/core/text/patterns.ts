import picomatch from 'picomatch/posix.js';

/** As in .gitignore, a pattern without "/" applies at any depth, and a folder's pattern covers its files. */
export function globMatcher(patterns: readonly string[]): (path: string) => boolean {
  const globs = patterns
    .map((pattern) => pattern.normalize('NFC').trim().replace(/\/+$/, ''))
    .filter(Boolean)
    .map((pattern) => (pattern.includes('/') ? pattern.replace(/^\.?\//, '') : `**/${pattern}`))
    .flatMap((glob) => [glob, `${glob}/**`]);
  const matches = picomatch(globs, { dot: true, nocase: true, nonegate: true, noextglob: true });
  return (path: string): boolean => matches(path.normalize('NFC'));
}

/** A glob pattern that matches exactly this text. A backslash, and a dot of "..", need brackets to be themselves. */
export function literalGlob(text: string): string {
  return text.replace(/[*?[\]{}(),!|"\\]|\.(?=\.)/g, (sign) =>
    '\\.'.includes(sign) ? `[\\${sign}]` : `\\${sign}`,
  );
}

/** The source of a regular expression that matches exactly this text. */
export function literalPattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
