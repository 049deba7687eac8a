import type { Strictness } from '../../core/export/export-problems';
import type { Notice } from '../../core/notice';
import { Engine } from '../../engine/engine';
import { exportProject } from '../../engine/export/export-project';
import { loadProject } from '../../engine/project-file';
import { CALL_RULES, type Call, type CallOptions } from '../call/call';
import { BOOLEAN, OptionError, required, TEXT, type OptionRules } from '../call/option-rules';
import type { Exported } from '../call/report';

/** What exporting and watching a project both take. */
export interface ProjectOptions extends CallOptions, Strictness {
  /** The project file. It is read, and never rewritten. */
  readonly project: string;
  /** Replaces files that are not Spritey's. */
  readonly force?: boolean;
}

/** The flags of `spritey export` in camel case. */
export interface ExportProjectOptions extends ProjectOptions {
  /** Writes nothing, and fails if the outputs are stale. */
  readonly check?: boolean;
}

export const PROJECT_RULES: OptionRules<ProjectOptions> = {
  ...CALL_RULES,
  project: required(TEXT),
  skipMissing: BOOLEAN,
  skipBad: BOOLEAN,
  strict: BOOLEAN,
  force: BOOLEAN,
};

export const EXPORT_RULES: OptionRules<ExportProjectOptions> = { ...PROJECT_RULES, check: BOOLEAN };

/** An error for each file that an export would write or remove. */
function staleNotices({ written, removed }: Exported): Notice[] {
  const stale = (paths: readonly string[], why: string): Notice[] =>
    paths.map((path) => ({ severity: 'error', code: 'stale-output', message: `${path} ${why}.`, path }));
  return [
    ...stale(written, 'is out of date or missing'),
    ...stale(removed, 'is stale: it is no longer exported'),
  ];
}

/** A check that finds stale files resolves, with errors among its notices. */
export async function runExport(call: Call, options: ExportProjectOptions): Promise<Exported> {
  const { option } = call.wording;
  const { check, skipMissing, skipBad, strict, force } = options;
  if (check && options.write === false) {
    throw new OptionError(`${option('check')} cannot be used with ${option('write', false)}.`);
  }
  const path = call.path(options.project);
  const project = await loadProject(path);
  const settings = { ...call.task, check, skipMissing, skipBad, strict, force, protect: [path] };
  const exported = await call.deliver((writer) =>
    exportProject(project, new Engine(), { ...settings, writer }),
  );
  return check ? { ...exported, notices: [...staleNotices(exported), ...exported.notices] } : exported;
}
