import { existsSync } from 'node:fs';
import { templatesOf } from '../../core/model/export-target';
import { soleSheet, type Project } from '../../core/model/project';
import type { Notice } from '../../core/notice';
import { foldedPath, folderOf } from '../../core/paths';
import { watchedPaths } from '../../core/sources/linked-folders';
import { DEFAULT_TIMING, ProjectWatcher, type Watched } from '../../engine/watch/project-watcher';
import type { Call } from '../call/call';
import type { Exported } from '../call/report';
import type { ProjectOptions } from './export-project';
import { ProjectSession, readProject, type ProjectText } from './project-session';

export interface Watch {
  /** Resolves once the watch has ended, by `close` or by its signal. It rejects if a listener threw. */
  readonly closed: Promise<void>;
  /** Abandons an export that is under way, and waits for `closed`. */
  close(): Promise<void>;
}

export interface WatchListeners {
  onExport(exported: Exported): void;
  /** An export failed. The watch goes on. */
  onFailure(error: unknown): void;
  /** Something cannot be watched. */
  onNotice(notice: Notice): void;
}

/** Shorter than the editor's: changes that come during an export are batched by it anyway. */
const QUIET_MS = 30;

function watchedOf(path: string, project: Project): Watched {
  const { folders, files } = watchedPaths(soleSheet(project));
  return { folders, files: [path, ...files, ...templatesOf(project.targets)] };
}

/** The folders that an export has to make, in folded form. */
function missingFolders({ targets }: Project): Set<string> {
  const missing = new Set<string>();
  for (const { path } of targets) {
    for (let at = folderOf(path); !existsSync(at) && at !== folderOf(at); at = folderOf(at)) {
      missing.add(foldedPath(at));
    }
  }
  return missing;
}

/**
 * Exports now and after every change. Each export starts from the saved project, so it writes what a fresh export
 * would, whatever came and went in between. Only a project that cannot be opened at the start rejects.
 */
export async function runWatch(
  call: Call,
  { project: file, skipMissing, skipBad, strict, force }: ProjectOptions,
  listeners: WatchListeners,
): Promise<Watch> {
  const path = call.path(file);
  const closing = new AbortController();
  const signal = AbortSignal.any([closing.signal, call.task.signal ?? closing.signal]);
  const settings = { ...call.task, signal, skipMissing, skipBad, strict, force, protect: [path] };
  const session = new ProjectSession();
  let saved: ProjectText = await readProject(path);
  let outputs = new Set<string>();
  let newFolders = new Set<string>();
  const heard = new Set([path]);
  let wake: (() => void) | undefined;

  const watcher = new ProjectWatcher(
    (paths) => {
      // An export into a linked folder must not set off the next one.
      for (const it of paths) if (!outputs.delete(it)) heard.add(it);
      wake?.();
    },
    listeners.onNotice,
    { ...DEFAULT_TIMING, quiet: QUIET_MS },
  );

  async function exportSaved(): Promise<Exported> {
    saved = await readProject(path, saved);
    await watcher.set(watchedOf(path, saved.draft.project));
    newFolders = missingFolders(saved.draft.project);
    const exported = await call.deliver((writer) => session.export(saved.draft, { ...settings, writer }));
    outputs = new Set([...exported.written, ...exported.removed]);
    return exported;
  }

  async function follow(): Promise<void> {
    while (!signal.aborted) {
      // Nor must a failed one, which removes the folders that it made.
      const changed = [...heard].some((it) => !newFolders.has(foldedPath(it)) || existsSync(it));
      heard.clear();
      if (changed) {
        await exportSaved().then(listeners.onExport, (error) => signal.aborted || listeners.onFailure(error));
      } else {
        await new Promise<void>((resolve) => (wake = resolve));
      }
    }
  }

  signal.addEventListener('abort', () => {
    watcher.close();
    wake?.();
  });
  await watcher.set(watchedOf(path, saved.draft.project));
  const closed = follow().finally(() => watcher.close());
  return {
    closed,
    close(): Promise<void> {
      closing.abort();
      return closed;
    },
  };
}
