import type { Sheet } from '../model/sheet';
import { folderOf } from '../paths';

export function outputFoldersOf({ targets }: Pick<Sheet, 'targets'>): string[] {
  return [...new Set(targets.filter(({ path }) => path !== '').map(({ path }) => folderOf(path)))];
}
