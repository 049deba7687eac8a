import { extensionOf } from '../paths';

export const PROJECT_EXTENSION = '.spritey';

export function isProjectPath(path: string): boolean {
  return extensionOf(path).toLowerCase() === PROJECT_EXTENSION;
}
