import { firstSheet, type Project } from '../model/project';
import { fileNameOf } from '../paths';

/** What a project is called until it has a file. */
export function projectName(project: Project): string {
  return fileNameOf(project.sheetFolders.at(0)?.path ?? '') || firstSheet(project).name;
}
