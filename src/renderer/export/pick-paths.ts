import { imageTypeById } from '../../core/export/image-types';
import { exportsSeveral, targetPathOf } from '../../core/export/picked-path';
import { SHEET_MARK } from '../../core/export/sheet-targets';
import { DEFAULT_SETTINGS } from '../../core/model/sheet';
import { folderOf, resolvePath } from '../../core/paths';
import { safeFileName } from '../../core/text/safe-file-name';
import { shell } from '../bridge/shell';
import { project } from '../project/window-project';
import type { TargetForm } from './target-form';

/** What a target's files would be called until the user has chosen: a name that no other target has. */
export function suggestedName({ earlier, target, sheets, allSheets }: TargetForm): string {
  const same = earlier.filter(({ format }) => format === target.format).length;
  const suffix = earlier.length === 0 ? '' : `-${target.format}${same > 0 ? `-${same + 1}` : ''}`;
  if (exportsSeveral(target, allSheets)) return SHEET_MARK + suffix;
  const { name } = sheets.at(0) ?? allSheets[0];
  return safeFileName(name === DEFAULT_SETTINGS.name ? project.title.value : name) + suffix;
}

function suggestedPath(form: TargetForm): string {
  const name = suggestedName(form);
  return project.file.value ? resolvePath(folderOf(project.file.value.path), name) : name;
}

/** False when the save dialog was cancelled. */
export async function pickOutput(form: TargetForm): Promise<boolean> {
  const { target } = form;
  const suggestion = (target.path || suggestedPath(form)) + imageTypeById(target.image).extension;
  const picked = (await shell.call('pick', { kind: 'export-path', suggestion })).at(0);
  if (picked !== undefined) form.change({ path: targetPathOf(picked, target, form.allSheets) });
  return picked !== undefined;
}

export async function pickTemplate(form: TargetForm): Promise<void> {
  const template = (await shell.call('pick', { kind: 'template', suggestion: form.values.template })).at(0);
  if (template !== undefined) form.change({ template });
}
