import type { Project } from '../../core/model/project';
import type { Rule } from '../../core/model/rule';
import { DEFAULT_SETTINGS, FITTED_SETTINGS } from '../../core/model/sheet';
import type { EnginePort } from '../../core/pipeline/engine-port';
import { listSheetFolders, projectOfSheetFolders } from '../../core/pipeline/follow-sheet-folders';
import type { TaskOptions } from '../../core/task';

const FEET = { x: 0.5, y: 1 };

const RULES: readonly Rule[] = [
  { match: 'hero', pivot: FEET, animate: true },
  { match: 'hero/idle_*', fps: 6 },
  { match: 'enemies', animate: true },
  { match: 'enemies/slime', pivot: FEET },
  { match: 'items/coin', animate: true },
  { match: 'props', pivot: FEET },
  { match: 'tiles', trim: false },
];

/** A small game: a sheet for each folder of the sample art, and rules for its pivots and animations. */
export async function sampleProject(path: string, engine: EnginePort, task: TaskOptions): Promise<Project> {
  const { name: _name, ...settings } = { ...DEFAULT_SETTINGS, ...FITTED_SETTINGS };
  const sheetFolders = [{ path, include: [], exclude: [], skipNames: [], removed: [], settings }];
  const { project } = projectOfSheetFolders(
    sheetFolders,
    await listSheetFolders({ sheetFolders }, engine, task),
  );
  const heroFirst = project.sheets.toSorted((a, b) => Number(b.name === 'hero') - Number(a.name === 'hero'));
  return { ...project, sheets: heroFirst, rules: RULES };
}
