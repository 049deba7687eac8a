import { targetsFor } from '../../core/export/sheet-targets';
import { watchedByProject } from '../../core/sources/linked-folders';
import type { Call } from '../call/call';
import type { Exported } from '../call/report';
import { projectPaths, settingsOf, type ProjectOptions } from './export-project';
import { ProjectSession, readProject, type ProjectText } from './project-session';
import { watchAndExport, type JobPaths, type Watch, type WatchListeners } from './watch-loop';

/**
 * Exports now and after every change. Each export starts from the saved projects, so it writes what a fresh export
 * would, whatever came and went in between. Only a project that cannot be opened at the start rejects.
 */
export function runWatch(call: Call, options: ProjectOptions, listeners: WatchListeners): Promise<Watch> {
  const paths = projectPaths(call, options);
  const session = new ProjectSession();
  let saved: ProjectText[] = [];
  let exportedFrom: ProjectText[] = [];

  async function watched(): Promise<JobPaths> {
    saved = await Promise.all(paths.map((path, index) => readProject(path, saved[index], call.task.signal)));
    const all = saved.map(({ draft }) => watchedByProject(draft.project));
    return {
      outputs: saved.flatMap(({ draft: { project } }) =>
        project.sheets.flatMap((sheet) => targetsFor(project.targets, sheet).map(({ path }) => path)),
      ),
      folders: all.flatMap(({ folders }) => folders),
      files: [...paths, ...all.flatMap(({ files }) => files)],
    };
  }

  async function exportSaved(changed: readonly string[] | undefined, signal: AbortSignal): Promise<Exported> {
    const isSameProjects = saved.every((it, index) => it === exportedFrom[index]);
    const settings = { ...settingsOf(call, options), signal, changed: isSameProjects ? changed : undefined };
    const drafts = saved.map(({ draft }) => draft);
    exportedFrom = isSameProjects ? exportedFrom : [];
    const exported = await call.deliver((writer) => session.export(drafts, { ...settings, writer }));
    exportedFrom = saved;
    return exported;
  }

  return watchAndExport({ watched, export: exportSaved }, call.task, listeners);
}
