import { FileOutput } from 'lucide';
import { changeSettings, setTargets } from '../../core/edits/sheet-settings';
import { resolveConflicts, targetConflicts } from '../../core/export/fit-format';
import type { Command } from '../commands/command';
import { store } from '../state/window';
import { ExportDialog } from './export-dialog';
import { changeExporter, hasReadyTargets } from './export-on-change';
import { runExport } from './run-export';

async function exportNow(): Promise<void> {
  if ((await runExport()) === 'done') changeExporter.resume();
}

/** False when the dialog was cancelled. */
async function editTargets(): Promise<boolean> {
  const targets = await new ExportDialog().show();
  if (!targets) return false;
  store.edit('Change export targets', (sheet) =>
    setTargets(resolveConflicts(store.draft, targetConflicts(targets, sheet)), targets),
  );
  return true;
}

async function exportFromDialog(): Promise<void> {
  if (await editTargets()) await exportNow();
}

async function toggleExportOnChange(): Promise<void> {
  const exportOnChange = !store.sheet.exportOnChange;
  if (exportOnChange && !hasReadyTargets(store.sheet) && !(await editTargets())) return;
  store.edit(`Export on change ${exportOnChange ? 'on' : 'off'}`, (sheet) =>
    changeSettings(sheet, { exportOnChange }),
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
    run: () => (hasReadyTargets(store.sheet) ? exportNow() : exportFromDialog()),
  },
  {
    id: 'export.on-change',
    label: 'Export on Change',
    checked: () => store.sheet.exportOnChange,
    run: toggleExportOnChange,
  },
];
