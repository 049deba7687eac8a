// The only place where the renderer's tests know how a sheet is built, read from a file and edited.
import { readFileSync, writeFileSync } from 'node:fs';
import { changeSettings } from '../../core/edits/sheet-settings';
import { placementsOf } from '../../core/model/placed-sprites';
import { createProject, firstSheet, withSheet } from '../../core/model/project';
import { createSheet, type Sheet } from '../../core/model/sheet';
import { importPaths } from '../../core/pipeline/import-paths';
import { parseProject } from '../../core/project/parse-project';
import { serializeProject } from '../../core/project/serialize-project';
import { newDraft, type ProjectDraft } from '../../core/resolve/draft';
import { Engine } from '../../engine/engine';
import { pattern, writeFiles } from '../../engine/testing/pictures';

/** A sheet called `name`, linked to a new folder of `count` images that are read but have no places yet. */
export async function unarrangedDraft(root: string, name: string, count: number): Promise<ProjectDraft> {
  const files = Array.from({ length: count }, (_, at) => [`${name}${at}.png`, pattern(16, 16, at)]);
  const folder = writeFiles(`${root}/${name}`, Object.fromEntries(files));
  const empty = changeSettings(createSheet({ name, width: 128, height: 128 }), {
    packing: { effort: 'fast' },
  });
  const request = { folders: [folder], files: [] };
  const { sheet, table } = await importPaths(newDraft(empty), request, new Engine());
  return { project: createProject(sheet), table };
}

export function sheetIn(path: string): Sheet {
  return firstSheet(parseProject(readFileSync(path, 'utf8'), path).project);
}

/** As another program would. */
export function renameOnDisk(path: string, name: string): void {
  const { project, table } = parseProject(readFileSync(path, 'utf8'), path);
  writeFileSync(path, serializeProject(withSheet(project, renamed(name)(firstSheet(project))), table, path));
}

/** An edit that leaves the layout as it is. */
export const renamed = (name: string) => (sheet: Sheet) => changeSettings(sheet, { name });

/** An edit that needs another layout: at a width of 24 the sprites fit only one above the other. */
export const narrowed = (sheet: Sheet) => changeSettings(sheet, { width: 24 });

export function placedCount(sheet: Sheet): number {
  return placementsOf(sheet).filter(Boolean).length;
}

export function columnCount(sheet: Sheet): number {
  return new Set(placementsOf(sheet).map((placement) => placement?.x)).size;
}
