import { changeSettings } from '../../core/edits/sheet-settings';
import type { ExportTarget } from '../../core/model/export-target';
import { createProject, soleSheet, withSoleSheet, type Project } from '../../core/model/project';
import type { Notice } from '../../core/notice';
import { fileNameOf, folderOf } from '../../core/paths';
import { serializeProject } from '../../core/project/serialize-project';
import { peekTextFile } from '../../engine/files/read-text-file';
import { linkTarget, requireReplaceable } from '../../engine/files/save-path';
import type { OutputFile } from '../../engine/files/write-outputs';
import type { BuiltDraft, PackOrder } from './build-draft';
import { lostEditNotices } from './lost-edits';

/** The saved target that the options describe anew: the only one, or else the one with their path. */
function targetSpokenOf({ targets }: Project, { path, format }: ExportTarget): ExportTarget | undefined {
  const candidates = targets.length === 1 ? targets : targets.filter((it) => it.path === path);
  return candidates.find((it) => it.format === format) ?? candidates[0];
}

/** The new sheet and target, with all of the saved project that no option speaks of. */
function updated(saved: Project, { sheet }: BuiltDraft, target: ExportTarget): Project {
  const { name, snap, autoArrange } = soleSheet(saved);
  const spokenOf = targetSpokenOf(saved, target);
  const targets = spokenOf
    ? saved.targets.map((it) => (it === spokenOf ? target : it))
    : [...saved.targets, target];
  const settings = { name, snap, autoArrange: autoArrange && sheet.autoArrange };
  return { ...withSoleSheet(saved, changeSettings(sheet, settings)), targets };
}

function lossNotices(saved: Project, project: Project, path: string, order: PackOrder): Notice[] {
  const spokenOf = targetSpokenOf(saved, order.target);
  const targets = saved.targets.filter((it) => it !== spokenOf);
  return lostEditNotices({ ...saved, targets }, project, path, order);
}

/** The project file that `save` asks for, and what writing it over the one at `path` would lose. */
export function projectToSave(
  draft: BuiltDraft,
  path: string,
  order: PackOrder,
): { file: OutputFile; notices: Notice[] } {
  const { sheet, table, saved } = draft;
  const project =
    saved && order.options.keepPositions
      ? updated(saved, draft, order.target)
      : createProject(sheet, { targets: [order.target] });
  const data = serializeProject(project, table, path);
  if (saved && peekTextFile(path) !== data) requireReplaceable(path);
  const destination = linkTarget(path);
  return {
    file: { folder: folderOf(destination), name: fileNameOf(destination), data },
    notices: saved ? lossNotices(saved, project, path, order) : [],
  };
}
