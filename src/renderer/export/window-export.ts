// The window's exports, wired apart from their classes so that tests can make their own.
import { touchesTemplate } from '../../core/export/sheet-order';
import { shell } from '../bridge/shell';
import { ask } from '../controls/ask';
import { drift, project } from '../project/window-project';
import { engine, messages, store, tasks } from '../state/window';
import { Exporter } from './exporter';
import { TargetCheck } from './target-check';

export const exporter = new Exporter(project, engine, {
  messages,
  tasks,
  drift,
  ask,
  reveal: (path): Promise<void> => shell.call('reveal', path),
});

export const targetCheck = new TargetCheck(project, engine, tasks);

export function startCheckingTargets(): void {
  targetCheck.start();
  engine.on('changed', (paths) => {
    if (!touchesTemplate(store.targets, paths)) return;
    project.outdateExports();
    targetCheck.checkAgain();
  });
  // Exported files are not watched, and an engine's editor may have added to them meanwhile.
  window.addEventListener('focus', () => targetCheck.checkAgain());
}
