import { templatesOf } from '../model/export-target';
import type { Draft } from '../pipeline/draft';

/** What no export may replace, the files that a folder's patterns leave out included. */
export function inputFiles({ sheet, table }: Draft): string[] {
  return [
    ...sheet.sprites.map((sprite) => sprite.source),
    ...sheet.folders.flatMap((folder) => table.folders.get(folder.path)?.files ?? []),
    ...templatesOf(sheet.targets),
  ];
}
