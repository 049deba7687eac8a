import { existsSync } from 'node:fs';
import { changeSettings } from '../../core/edits/sheet-settings';
import { createProject, firstSheet, withSheet, type Project } from '../../core/model/project';
import type { Notice } from '../../core/notice';
import { fileNameOf, folderOf } from '../../core/paths';
import { serializeProject } from '../../core/project/serialize-project';
import { peekTextFile } from '../../engine/files/read-text-file';
import { linkTarget, requireReplaceable } from '../../engine/files/save-path';
import type { OutputFile } from '../../engine/files/write-outputs';
import type { BuiltDraft, PackOrder } from './build-draft';
import { lostEditNotices } from './lost-edits';

/** The new sheet and target, with all of the saved project that no option speaks of. */
function updated(saved: Project, { sheet }: BuiltDraft, { target, replaced }: PackOrder): Project {
  const { name, snap, autoArrange } = firstSheet(saved);
  const targets = replaced.target
    ? saved.targets.map((it) => (it === replaced.target ? target : it))
    : [...saved.targets, target];
  const settings = { name, snap, autoArrange: autoArrange && sheet.autoArrange };
  return { ...withSheet(saved, changeSettings(sheet, settings)), targets };
}

/** The project file that `save` asks for, and what writing it over the one at `path` would lose. */
export function projectToSave(
  draft: BuiltDraft,
  path: string,
  order: PackOrder,
): { file: OutputFile; notices: readonly Notice[] } {
  const { sheet, table, saved } = draft;
  const project =
    saved && order.options.keepPositions
      ? updated(saved, draft, order)
      : createProject(sheet, { targets: [order.target] });
  const data = serializeProject(project, table, path);
  if (existsSync(path) && peekTextFile(path) !== data) requireReplaceable(path);
  const destination = linkTarget(path);
  return {
    file: { folder: folderOf(destination), name: fileNameOf(destination), data },
    notices: saved ? lostEditNotices(saved, project, path, order) : order.replaced.notices,
  };
}
