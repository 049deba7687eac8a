import type { Project } from '../../core/model/project';
import { serializeProject } from '../../core/project/serialize-project';
import type { SourceTable } from '../../core/sources/source-table';
import { writeFileAtomic } from '../files/write-file-atomic';

export async function saveProject(path: string, project: Project, table: SourceTable): Promise<void> {
  await writeFileAtomic(path, serializeProject(project, table, path));
}
