import nodePath, { type PlatformPath } from 'node:path';

/** A path from the system or the user, relative to the working folder, in the absolute "/" form of `core/paths`. */
export function fromNativePath(native: string, platform: PlatformPath = nodePath): string {
  const absolute = platform.resolve(native);
  if (platform.sep === '/') return absolute;
  return absolute
    .replaceAll('\\', '/')
    .replace(/^\/\/\?\/UNC\//i, '//')
    .replace(/^\/\/\?\//, '')
    .replace(/^[a-z]:/, (drive) => drive.toUpperCase());
}

/** For dialogs and other programs. Node's own file functions take the "/" form as it is. */
export function toNativePath(path: string, platform: PlatformPath = nodePath): string {
  return path.replaceAll('/', platform.sep);
}
