import { FileOutput } from 'lucide';
import { patched } from '../../core/data/same-data';
import { setTargets } from '../../core/export/fit-format';
import type { Command } from '../commands/command';
import { store } from '../state/window';
import { ExportDialog, type ExportChoice } from './export-dialog';
import { changeExporter, hasReadyTargets } from './export-on-change';
import { exporter } from './window-export';

async function exportNow(): Promise<void> {
  if ((await exporter.run()) === 'done') changeExporter.resume();
}

/** Undefined when the dialog was cancelled. */
async function editTargets(dialog: ExportDialog): Promise<ExportChoice | undefined> {
  const choice = await dialog.show();
  if (!choice) return undefined;
  store.editProject('Change export targets', (project) =>
    setTargets(project, choice.targets, (sheet) => store.draftOf(sheet)),
  );
  return choice;
}

async function exportFromDialog(): Promise<void> {
  if ((await editTargets(new ExportDialog()))?.exports) await exportNow();
}

async function toggleExportOnChange(): Promise<void> {
  const exportOnChange = !store.project.exportOnChange;
  if (exportOnChange && !hasReadyTargets() && !(await editTargets(new ExportDialog({ needsPaths: true }))))
    return;
  store.editProject(`Export on change ${exportOnChange ? 'on' : 'off'}`, (project) =>
    patched(project, { exportOnChange }),
  );
}

export const EXPORT_COMMANDS: readonly Command[] = [
  {
    id: 'export.dialog',
    label: 'Export…',
    icon: FileOutput,
    shortcuts: ['CmdOrCtrl+E'],
    run: exportFromDialog,
  },
  {
    id: 'export.again',
    label: 'Export Again',
    shortcuts: ['CmdOrCtrl+Shift+E'],
    run: () => (hasReadyTargets() ? exportNow() : exportFromDialog()),
  },
  {
    id: 'export.on-change',
    label: 'Export on Change',
    checked: () => store.project.exportOnChange,
    run: toggleExportOnChange,
  },
];
