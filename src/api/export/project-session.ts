import type { ExportReport } from '../../core/export/export-report';
import { parseProject } from '../../core/project/parse-project';
import type { ProjectDraft } from '../../core/resolve/draft';
import { Engine } from '../../engine/engine';
import { ExportCache } from '../../engine/export/export-cache';
import { exportProject } from '../../engine/export/export-project';
import type { ExportOptions } from '../../engine/export/export-sheet';
import { readTextFile } from '../../engine/files/read-text-file';

export interface ProjectText {
  readonly text: string;
  readonly draft: ProjectDraft;
}

/** Reads a project file once, so that the text and the project agree. An unchanged `earlier` is not parsed again. */
export async function readProject(path: string, earlier?: ProjectText): Promise<ProjectText> {
  const text = await readTextFile(path);
  return earlier?.text === text ? earlier : { text, draft: parseProject(text, path) };
}

/** What a watch and an editor window keep between exports, so that each redoes only what has changed. */
export class ProjectSession {
  readonly engine = new Engine();
  readonly #cache = new ExportCache();

  /** Exports share the cache, so one must end before the next begins. */
  export(draft: ProjectDraft, options: Omit<ExportOptions, 'cache'>): Promise<ExportReport> {
    return exportProject(draft, this.engine, { ...options, cache: this.#cache });
  }
}
