import { existsSync } from 'node:fs';
import { suggestAnimations } from '../../core/animations/suggestions';
import { acceptAnimations } from '../../core/edits/animations';
import { placeSprites, setPinned } from '../../core/edits/place-sprites';
import { removeMissing, removeSprites } from '../../core/edits/remove-sprites';
import { changeSettings, setTargets } from '../../core/edits/sheet-settings';
import { changeFolder, unlinkFolder, type FolderOptions } from '../../core/edits/sources';
import { setTrimmed } from '../../core/edits/sprite-data';
import { addAtlas } from '../../core/importing/add-atlas';
import type { OpenedAtlas } from '../../core/importing/atlas-sprites';
import { createSheet, spriteLabel, type Sheet } from '../../core/model/sheet';
import { inputError, type Notice } from '../../core/notice';
import { isAtOrBelow } from '../../core/paths';
import type { Draft, NoticedDraft } from '../../core/pipeline/draft';
import { importPaths } from '../../core/pipeline/import-paths';
import { settle } from '../../core/pipeline/settle';
import { EMPTY_TABLE } from '../../core/sources/source-table';
import type { TaskOptions } from '../../core/task';
import type { Engine } from '../../engine/engine';
import { fromNativePath } from '../../engine/files/native-path';
import { loadProject } from '../../engine/project-file';
import type { Pin } from '../option-values';
import type { PackFlags } from './flags';
import type { PackInputs } from './inputs';
import type { PackSettings } from './settings';

export interface PackOrder extends PackSettings {
  readonly inputs: PackInputs;
  readonly atlases: readonly OpenedAtlas[];
  readonly flags: PackFlags;
}

function folderOptionsOf({ include = [], exclude = [], skipName = [] }: PackFlags): FolderOptions {
  return { include, exclude, skipNames: skipName };
}

/** The saved sheet's places, pins, names and pivots, with this run's settings and without what it is not given. */
function carriedOver(saved: Sheet, { settings, inputs, flags }: PackOrder): Sheet {
  let sheet = changeSettings(saved, settings);
  for (const { path } of saved.folders) {
    sheet = inputs.folders.includes(path)
      ? changeFolder(sheet, path, folderOptionsOf(flags)).sheet
      : unlinkFolder(sheet, path, 'keep');
  }
  const files = new Set(inputs.files);
  const isGiven = (source: string): boolean =>
    files.has(source) || inputs.folders.some((folder) => isAtOrBelow(folder, source));
  return removeSprites(
    sheet,
    sheet.sprites.filter(({ source }) => !isGiven(source)).map(({ id }) => id),
  );
}

async function startingDraft(order: PackOrder, engine: Engine, task: TaskOptions): Promise<Draft> {
  const { save, keepPositions } = order.flags;
  // It is read even when it is only to be replaced: a damaged or newer project is never overwritten.
  const saved = save !== undefined && existsSync(save) ? await loadProject(fromNativePath(save)) : undefined;
  if (!saved || !keepPositions) return { sheet: createSheet(order.settings), table: EMPTY_TABLE };
  const { sheet, table } = await settle({ ...saved, sheet: carriedOver(saved.sheet, order) }, engine, task);
  return { sheet: removeMissing(sheet, table), table };
}

function withAtlases(start: Draft, { atlases, flags }: PackOrder): NoticedDraft {
  let { sheet } = start;
  const notices: Notice[] = [];
  for (const opened of atlases) {
    const added = addAtlas(sheet, opened, flags.keepPositions ? 'keep' : 'repack');
    sheet = added.sheet;
    notices.push(...added.notices);
  }
  return { sheet, table: start.table, notices };
}

/** The sprite with this "class/subclass", or for `--untrimmed` also the sprites of this class. */
function spritesNamed(sheet: Sheet, flag: '--pin' | '--untrimmed', typed: string): string[] {
  const name = typed.normalize('NFC');
  const found = sheet.sprites.filter((sprite) =>
    flag === '--pin' ? spriteLabel(sprite) === name : isAtOrBelow(name, spriteLabel(sprite)),
  );
  if (found.length > 0) return found.map((sprite) => sprite.id);
  const example = sheet.sprites.length > 0 ? ` Names look like "${spriteLabel(sheet.sprites[0])}".` : '';
  throw inputError('no-such-sprite', `${flag}: there is no sprite "${name}".${example}`);
}

function withPins(sheet: Sheet, pins: readonly Pin[]): Sheet {
  return pins
    .toSorted((a, b) => a.page - b.page)
    .reduce((pinned, { sprite, ...place }) => {
      const ids = spritesNamed(pinned, '--pin', sprite);
      return placeSprites(setPinned(pinned, ids, true), ids, () => place);
    }, sheet);
}

/** Imports and arranges as the editor would. The notices include an error for each unreadable file. */
export async function buildDraft(order: PackOrder, engine: Engine, task: TaskOptions): Promise<NoticedDraft> {
  const { inputs, flags } = order;
  const start = withAtlases(await startingDraft(order, engine, task), order);
  const imported = await importPaths(start, { ...inputs, options: folderOptionsOf(flags) }, engine, task);

  let sheet = setTargets(imported.sheet, [order.target]);
  for (const name of flags.untrimmed ?? [])
    sheet = setTrimmed(sheet, spritesNamed(sheet, '--untrimmed', name), false);
  if (flags.animations) sheet = acceptAnimations(sheet, suggestAnimations(sheet));
  let draft = await settle({ sheet, table: imported.table }, engine, task);
  if (flags.pin) draft = await settle({ ...draft, sheet: withPins(draft.sheet, flags.pin) }, engine, task);
  return {
    ...draft,
    notices: [...imported.unreadable, ...start.notices, ...imported.notices, ...draft.notices],
  };
}
