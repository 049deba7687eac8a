import { targetPathOf } from '../../core/export/export-preview';
import { imageTypeById } from '../../core/export/image-types';
import { DEFAULT_SETTINGS } from '../../core/model/sheet';
import { folderOf, resolvePath } from '../../core/paths';
import { safeFileName } from '../../core/text/safe-file-name';
import { shell } from '../bridge/shell';
import { project } from '../project/window-project';
import { store } from '../state/window';
import type { TargetForm } from './target-form';

/** Where a target would go until the user has chosen: beside the project, under a name that no other has. */
export function suggestedPath({ earlier, target }: TargetForm): string {
  const same = earlier.filter(({ format }) => format === target.format).length;
  const suffix = earlier.length === 0 ? '' : `-${target.format}${same > 0 ? `-${same + 1}` : ''}`;
  const isUnnamed = store.sheet.name === DEFAULT_SETTINGS.name;
  const name = safeFileName(isUnnamed ? project.title.value : store.sheet.name) + suffix;
  return project.file.value ? resolvePath(folderOf(project.file.value.path), name) : name;
}

/** False when the save dialog was cancelled. */
export async function pickOutput(form: TargetForm): Promise<boolean> {
  const { target } = form;
  const suggestion = (target.path || suggestedPath(form)) + imageTypeById(target.image).extension;
  const picked = (await shell.call('pick', { kind: 'export-path', suggestion })).at(0);
  if (picked !== undefined) form.change({ path: targetPathOf(picked, target) });
  return picked !== undefined;
}

export async function pickTemplate(form: TargetForm): Promise<void> {
  const template = (await shell.call('pick', { kind: 'template', suggestion: form.values.template })).at(0);
  if (template !== undefined) form.change({ template });
}
