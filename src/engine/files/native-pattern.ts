import { sep } from 'node:path';

/** A glob from the user, with "/" between folders. On Windows a backslash still escapes a bracket or a brace. */
export function fromNativePattern(pattern: string): string {
  return sep === '/' ? pattern : pattern.replace(/\\(?![()[\]{}])/g, '/');
}
