import { isAbsolutePath, relativePath, resolvePath } from '../paths';
import type { Rgba } from '../pixels/pixels';

export const FORMAT_VERSION = 2;

export const HEX_COLOR = /^#(?:[\da-f]{2}){3,4}$/i;

export function storeColor({ r, g, b, a }: Rgba): string {
  return `#${[r, g, b, a].map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** `hex` matches `HEX_COLOR`. */
export function restoreColor(hex: string): Rgba {
  const [r, g, b, a] = [1, 3, 5, 7].map((at) => parseInt(hex.slice(at, at + 2) || 'ff', 16));
  return { r, g, b, a };
}

/** Outside Windows a name may hold a backslash or look like a drive. Such a path starts with "./". */
export function storePath(projectFolder: string, path: string): string {
  const relative = relativePath(projectFolder, path);
  const misleads = relative !== path && (relative.includes('\\') || isAbsolutePath(relative));
  return misleads ? `./${relative}` : relative;
}

export function restorePath(projectFolder: string, stored: string): string {
  const onWindows = !/^\/(?!\/)/.test(projectFolder);
  const literal = stored.startsWith('./') && !onWindows;
  const path = literal ? stored : stored.replaceAll('\\', '/');
  return resolvePath(
    projectFolder,
    path.replace(/^[a-z]:\//, (drive) => drive.toUpperCase()),
  );
}

/** Names every field of `T`, so that a new one cannot be forgotten. Undefined values are not written. */
export type Stored<T, Extra extends string = never> = Record<
  Extra | (keyof T extends infer Key ? (Key extends 'className' ? 'class' : Key & string) : never),
  unknown
>;
