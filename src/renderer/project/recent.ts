import { signal } from '@preact/signals-core';
import { fileNameOf, folderOf } from '../../core/paths';
import { shell } from '../bridge/shell';
import { always, SEPARATOR, type Command, type MenuItem } from '../commands/command';

/** The projects that were last opened or saved, the latest first. */
export const recentFiles = signal<readonly string[]>([]);

const CLEAR: Command = {
  id: 'file.clear-recent',
  label: 'Clear Recent',
  enabled: () => recentFiles.value.length > 0,
  run: () => shell.call('clearRecent'),
};

/** A file's folder is shown only where its name alone would not tell it from another. */
export function recentItems(): MenuItem[] {
  const paths = recentFiles.value;
  const commands = paths.map((path, index): Command => {
    const name = fileNameOf(path);
    const ambiguous = paths.some((other) => other !== path && fileNameOf(other) === name);
    return {
      id: `file.recent-${index}`,
      label: ambiguous ? `${name} — ${folderOf(path)}` : name,
      enabled: always,
      run: () => shell.call('open', { kind: 'project', path }),
    };
  });
  return [...commands, SEPARATOR, CLEAR];
}
