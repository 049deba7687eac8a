import { inputFiles } from '../../core/export/target-files';
import { spriteLabel } from '../../core/model/sheet';
import { counted } from '../../core/notice';
import { shell } from '../bridge/shell';
import { ask } from '../controls/ask';
import { engine, messages, settler, store, tasks } from '../state/window';

const NAMES_LISTED = 8;

function mayReplace(existing: readonly string[], folder: string): Promise<unknown> {
  const more = existing.length > NAMES_LISTED ? ['…'] : [];
  return ask({
    heading: `Replace ${counted(existing.length, 'file')}?`,
    text: `${folder} already has files with these names.`,
    details: [...existing.slice(0, NAMES_LISTED), ...more],
    choices: ['Replace'],
  });
}

/** Writes each sprite as a PNG of its own, in folders by class. */
export async function exportImages(): Promise<void> {
  const [folder] = await shell.call('pick', { kind: 'output-folder' });
  if (folder === undefined) return;
  const resolved = await settler.whenSettled();
  const images = resolved.sprites
    .filter(({ image }) => image)
    .map(({ sprite }) => ({
      name: spriteLabel(sprite),
      source: sprite.source,
      frame: sprite.frame,
      region: sprite.region,
    }));
  const job = { folder, images, protect: inputFiles(resolved, store.targets) };
  const existing = await engine.call('existingImages', job);
  if (existing.length > 0 && !(await mayReplace(existing, folder))) return;

  const report = await tasks.run('Exporting images', (task) => engine.call('writeImages', job, task));
  const absent = resolved.sprites
    .filter(({ image }) => !image)
    .map(({ sprite }) => `${spriteLabel(sprite)} has no image and was left out.`);
  const [first] = report.files;
  messages.show({
    kind: absent.length > 0 ? 'warning' : 'success',
    text: `Exported ${counted(report.files.length, 'image')} to ${folder}.`,
    details: [...absent, ...report.notices.map(({ message }) => message)],
    actions: first ? [{ label: 'Show Folder', run: (): Promise<void> => shell.call('reveal', first) }] : [],
  });
}
