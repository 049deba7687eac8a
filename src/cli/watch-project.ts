import { templatesOf } from '../core/model/export-target';
import type { Sheet } from '../core/model/sheet';
import type { Draft } from '../core/pipeline/draft';
import { watchedPaths } from '../core/sources/linked-folders';
import { Engine } from '../engine/engine';
import { ExportCache } from '../engine/export/export-cache';
import { exportProject } from '../engine/export/export-project';
import type { ExportOptions } from '../engine/export/export-sheet';
import { readTextFile } from '../engine/files/read-text-file';
import { loadProject } from '../engine/project-file';
import { DEFAULT_TIMING, ProjectWatcher, type Watched } from '../engine/watch/project-watcher';
import { exportResult } from './export-result';
import { failure } from './reporter';
import type { Run } from './run-command';

/** Shorter than the editor's: changes that come during an export are batched by it anyway. */
const QUIET_MS = 30;

function watchedOf(path: string, sheet: Sheet): Watched {
  const { folders, files } = watchedPaths(sheet);
  return { folders, files: [path, ...files, ...templatesOf(sheet.targets)] };
}

/**
 * Exports now and after every change, until the run is cancelled. Each export starts from the saved project, so
 * it writes what a fresh `spritey export` would, whatever came and went in between.
 */
export async function watchProject(
  path: string,
  options: ExportOptions,
  { reporter, task }: Run,
): Promise<void> {
  const engine = new Engine();
  const cache = new ExportCache();
  let loaded: { text: string; project: Draft } | undefined;
  let outputs = new Set<string>();
  let changed = true;
  let wake: (() => void) | undefined;

  const watcher = new ProjectWatcher(
    (paths) => {
      // An export into a linked folder must not set off the next one.
      if (paths.filter((it) => !outputs.delete(it)).length > 0) changed = true;
      wake?.();
    },
    (notice) => reporter.notice(notice),
    { ...DEFAULT_TIMING, quiet: QUIET_MS },
  );
  const currentProject = async (): Promise<Draft> => {
    const text = await readTextFile(path);
    if (loaded?.text !== text) loaded = { text, project: await loadProject(path) };
    await watcher.set(watchedOf(path, loaded.project.sheet));
    return loaded.project;
  };
  const exportOnce = async (): Promise<void> => {
    try {
      const report = await exportProject(await currentProject(), engine, { ...options, cache });
      outputs = new Set([...report.written, ...report.removed]);
      reporter.report(exportResult(report));
    } catch (error) {
      if (!task.signal.aborted) reporter.report(failure(error));
    }
  };

  task.signal.addEventListener('abort', () => wake?.());
  try {
    // Only a project that cannot be opened at the start ends the watch.
    await currentProject();
    reporter.say('Watching for changes. Ctrl+C stops.');
    while (!task.signal.aborted) {
      if (changed) {
        changed = false;
        await exportOnce();
      } else {
        await new Promise<void>((resolve) => (wake = resolve));
      }
    }
  } finally {
    watcher.close();
  }
}
