// The window's exports, wired apart from their classes so that tests can make their own.
import { shell } from '../bridge/shell';
import { ask } from '../controls/ask';
import { drift, project } from '../project/window-project';
import { engine, messages, tasks } from '../state/window';
import { Exporter } from './exporter';

export const exporter = new Exporter(project, engine, {
  messages,
  tasks,
  drift,
  ask,
  reveal: (path): Promise<void> => shell.call('reveal', path),
});
