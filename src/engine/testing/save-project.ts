import type { Sheet } from '../../core/model/sheet';
import { serializeProject } from '../../core/project/serialize-project';
import type { SourceTable } from '../../core/sources/source-table';
import { writeFileAtomic } from '../files/write-file-atomic';

export async function saveProject(path: string, sheet: Sheet, table: SourceTable): Promise<void> {
  await writeFileAtomic(path, serializeProject(sheet, table, path));
}
