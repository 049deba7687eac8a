import type { Sheet } from '../core/model/sheet';
import type { Project } from '../core/project/parse-project';
import { serializeProject } from '../core/project/serialize-project';
import type { SourceTable } from '../core/sources/source-table';
import { readTextFile } from './files/read-text-file';
import { writeFileAtomic } from './files/write-file-atomic';

export async function loadProject(path: string): Promise<Project> {
  const text = await readTextFile(path);
  // The parser brings in zod, which packing a folder does not need.
  const { parseProject } = await import('../core/project/parse-project');
  return parseProject(text, path);
}

export async function saveProject(path: string, sheet: Sheet, table: SourceTable): Promise<void> {
  await writeFileAtomic(path, serializeProject(sheet, table, path));
}
