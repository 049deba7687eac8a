import { folderOf } from '../../core/paths';
import type { Grant } from '../../engine-process/grants';
import type { Settings } from './settings';

const PROJECTS_KEPT = 200;

function rememberedFor(settings: Settings, projectPath: string): readonly string[] {
  return settings.values.outputs.find(({ project }) => project === projectPath)?.folders ?? [];
}

/** A project may export into its own folder, and wherever its user has let it before. */
export function outputsAllowedFor(settings: Settings, projectPath: string): Grant[] {
  return [folderOf(projectPath), ...rememberedFor(settings, projectPath)].map((folder) => ['export', folder]);
}

export function rememberOutputs(settings: Settings, projectPath: string, folders: readonly string[]): void {
  const known = rememberedFor(settings, projectPath);
  const added = folders.filter((folder) => folder !== folderOf(projectPath) && !known.includes(folder));
  if (added.length === 0) return;
  const others = settings.values.outputs.filter(({ project }) => project !== projectPath);
  const entry = { project: projectPath, folders: [...known, ...added] };
  settings.update({ outputs: [entry, ...others].slice(0, PROJECTS_KEPT) });
}
