import { createHash } from 'node:crypto';
import { readdir, rm, stat } from 'node:fs/promises';
import pLimit from 'p-limit';
import { projectViewSchema, type ProjectView } from '../../core/ipc/project-view';
import { messageOf } from '../../core/notice';
import { readJsonFile } from '../../engine/files/read-text-file';
import { writeFileAtomic } from '../../engine/files/write-file-atomic';

const PROJECTS_KEPT = 100;
/** A pan changes the view at every frame. */
const WRITE_DELAY_MS = 2000;

/** How each project was last looked at, in a file for each. It is no part of the project, so Git never sees it. */
export class ProjectViews {
  readonly #unwritten = new Map<string, ProjectView>();
  readonly #writes = pLimit(1);
  #timer?: NodeJS.Timeout;

  constructor(
    private readonly folder: string,
    private readonly projectsKept: number = PROJECTS_KEPT,
  ) {}

  /** Empty for a project that is not known, and when its file is damaged. */
  get(projectPath: string): ProjectView {
    return (
      this.#unwritten.get(projectPath) ?? readJsonFile(this.#fileOf(projectPath), projectViewSchema) ?? []
    );
  }

  set(projectPath: string, view: ProjectView): void {
    this.#unwritten.set(projectPath, view);
    this.#timer ??= setTimeout(() => void this.written(), WRITE_DELAY_MS);
  }

  /** Writes what is waiting. It never rejects, as no work is lost with a view. */
  written(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    return this.#writes(() => this.#write()).catch((error: unknown) => console.error(messageOf(error)));
  }

  #fileOf(projectPath: string): string {
    return `${this.folder}/${createHash('sha256').update(projectPath).digest('hex').slice(0, 32)}.json`;
  }

  async #write(): Promise<void> {
    if (this.#unwritten.size === 0) return;
    for (const [projectPath, view] of [...this.#unwritten]) {
      await writeFileAtomic(this.#fileOf(projectPath), JSON.stringify(view));
      if (this.#unwritten.get(projectPath) === view) this.#unwritten.delete(projectPath);
    }
    await this.#forgetOldest();
  }

  async #forgetOldest(): Promise<void> {
    const names = (await readdir(this.folder)).filter((name) => name.endsWith('.json'));
    if (names.length <= this.projectsKept) return;
    const paths = names.map((name) => `${this.folder}/${name}`);
    const files = await Promise.all(paths.map(async (path) => ({ path, time: (await stat(path)).mtimeMs })));
    for (const { path } of files.sort((a, b) => b.time - a.time).slice(this.projectsKept)) await rm(path);
  }
}
