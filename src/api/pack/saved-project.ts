import { existsSync } from 'node:fs';
import { isProjectPath } from '../../core/file-types';
import type { ExportTarget } from '../../core/model/export-target';
import type { SheetSettings } from '../../core/model/sheet';
import { InputError, type Notice } from '../../core/notice';
import type { ProjectDraft } from '../../core/resolve/draft';
import { loadProject } from '../../engine/project-file';
import type { Call } from '../call/call';
import { withDefaults, type FilledPackOptions, type PackOptions } from './options';
import { optionsOf, targetSpokenOf, unspokenOptions } from './saved-options';
import { outputPath } from './settings';

/** What is at the path of `save`. */
export interface Replaced {
  readonly draft?: ProjectDraft;
  /** The one of its targets that the options describe anew. */
  readonly target?: ExportTarget;
  /** That it is no project, and is replaced all the same. */
  readonly notices: readonly Notice[];
}

async function readReplaced(
  path: string,
  { force }: PackOptions,
  { wording, task }: Call,
): Promise<Replaced> {
  try {
    return { draft: await loadProject(path, task.signal), notices: [] };
  } catch (error) {
    // A newer project is sound, and what it holds cannot be named.
    if (!(error instanceof InputError) || error.notices[0].code === 'newer-project') throw error;
    const [first, ...rest] = error.notices;
    const message = `${path} was not a project that Spritey can read, and is replaced.`;
    if (force) return { notices: [{ severity: 'info', code: 'file-replaced', message, path }] };
    const advice = `With ${wording.option('force')} it is replaced.`;
    throw new InputError([{ ...first, message: `${first.message} ${advice}` }, ...rest]);
  }
}

/** The project is read even when it is only to be replaced, so that what it loses can be named. */
export async function readSaved(given: PackOptions, call: Call): Promise<Replaced> {
  const path = given.save !== undefined && isProjectPath(given.save) ? call.path(given.save) : undefined;
  const replaced = path && existsSync(path) ? await readReplaced(path, given, call) : { notices: [] };
  const isPath = ({ path, format }: ExportTarget): boolean =>
    path === outputPath(given.output, given.format ?? format, call);
  return {
    ...replaced,
    target: replaced.draft && targetSpokenOf(replaced.draft.project, isPath, given.format),
  };
}

/** Fills in the options that were not given: from the settings that `keepPositions` starts from, or else by default. */
export function filledOptions(
  given: PackOptions,
  { target }: Replaced,
  kept?: Omit<SheetSettings, 'name'>,
): FilledPackOptions {
  return withDefaults(given, kept ? unspokenOptions(optionsOf(kept, target), given) : {});
}
