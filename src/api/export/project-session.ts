import type { ExportReport } from '../../core/export/export-report';
import type { Draft } from '../../core/pipeline/draft';
import { parseProject, type Project } from '../../core/project/parse-project';
import { Engine } from '../../engine/engine';
import { ExportCache } from '../../engine/export/export-cache';
import { exportProject } from '../../engine/export/export-project';
import type { ExportOptions } from '../../engine/export/export-sheet';
import { readTextFile } from '../../engine/files/read-text-file';

export interface ProjectText {
  readonly text: string;
  readonly project: Project;
}

/** Reads a project file once, so that the text and the project agree. An unchanged `earlier` is not parsed again. */
export async function readProject(path: string, earlier?: ProjectText): Promise<ProjectText> {
  const text = await readTextFile(path);
  return earlier?.text === text ? earlier : { text, project: parseProject(text, path) };
}

/** What a watch and an editor window keep between exports, so that each redoes only what has changed. */
export class ProjectSession {
  readonly engine = new Engine();
  readonly #cache = new ExportCache();

  /** Exports share the cache, so one must end before the next begins. */
  export(project: Draft, options: Omit<ExportOptions, 'cache'>): Promise<ExportReport> {
    return exportProject(project, this.engine, { ...options, cache: this.#cache });
  }
}
