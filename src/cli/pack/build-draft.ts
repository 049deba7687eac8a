import { existsSync } from 'node:fs';
import { suggestAnimations } from '../../core/animations/suggestions';
import { acceptAnimations } from '../../core/edits/animations';
import { missingSprites, removeMissing, removeSprites } from '../../core/edits/remove-sprites';
import { changeSettings, setTargets } from '../../core/edits/sheet-settings';
import { changeFolder, unlinkFolder, type FolderOptions } from '../../core/edits/sources';
import { setTrimmed } from '../../core/edits/sprite-data';
import { noticeAbout } from '../../core/formats/notices';
import { addAtlas } from '../../core/importing/add-atlas';
import type { OpenedAtlas } from '../../core/importing/atlas-sprites';
import { createSheet, spriteLabel, type Sheet } from '../../core/model/sheet';
import type { Notice } from '../../core/notice';
import { isAtOrBelow } from '../../core/paths';
import type { NoticedDraft } from '../../core/pipeline/draft';
import { importPaths } from '../../core/pipeline/import-paths';
import { settle } from '../../core/pipeline/settle';
import { EMPTY_TABLE } from '../../core/sources/source-table';
import type { TaskOptions } from '../../core/task';
import type { Engine } from '../../engine/engine';
import { fromNativePath } from '../../engine/files/native-path';
import { loadProject } from '../../engine/project-file';
import { UsageError } from '../exit-status';
import { DEFAULT_MAX_SIZE, type PackFlags } from './flags';
import type { PackInputs } from './inputs';
import { requirePinsKept, withPins, withPinsApart } from './pins';
import type { PackSettings } from './settings';
import { spritesNamed } from './sprites-named';

export interface PackOrder extends PackSettings {
  readonly inputs: PackInputs;
  readonly atlases: readonly OpenedAtlas[];
  readonly flags: PackFlags;
}

const REPACKED: Notice = {
  severity: 'warning',
  code: 'positions-not-kept',
  message:
    'The positions are not kept: the layout settings are not those of the saved project, so all but the pins were arranged afresh.',
};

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

async function startingDraft(order: PackOrder, engine: Engine, task: TaskOptions): Promise<NoticedDraft> {
  const { save, keepPositions } = order.flags;
  // It is read even when it is only to be replaced: a damaged or newer project is never overwritten.
  const saved = save !== undefined && existsSync(save) ? await loadProject(fromNativePath(save)) : undefined;
  if (!saved || !keepPositions)
    return { sheet: createSheet(order.settings), table: EMPTY_TABLE, notices: [] };
  const carried = carriedOver(saved.sheet, order);
  // An atlas is opened afresh, so what its images used to be does not matter.
  const sources = new Map(saved.table.sources);
  for (const file of order.atlases.flatMap(({ files }) => files)) sources.delete(file);
  const { sheet, table, notices } = await settle(
    { sheet: carried, table: { ...saved.table, sources } },
    engine,
    task,
  );
  const dropped = noticeAbout(
    missingSprites(sheet, table).map((sprite) => ({ name: spriteLabel(sprite) })),
    'info',
    'dropped',
    (names) => `Dropped from the project, as the files are gone: ${names}.`,
  );
  const repacked =
    carried.layoutState === 'pending' && saved.sheet.layoutState !== 'pending' ? [REPACKED] : [];
  return { sheet: removeMissing(sheet, table), table, notices: [...repacked, ...notices, ...dropped] };
}

/** An atlas that keeps its layout brings its own size and trimming, which must not undo a flag in silence. */
function underFlags(sheet: Sheet, { flags, settings }: PackOrder): Sheet {
  if (flags.layout !== 'compact' || (flags.trim === false && sheet.packing.trim)) {
    const flag = flags.layout === 'compact' ? '--no-trim' : `--layout ${flags.layout}`;
    throw new UsageError(`${flag} conflicts with --keep-positions, which keeps the atlas as it is.`);
  }
  const { width, height, shrinkToFit } = settings;
  const isOver = flags.maxSize !== DEFAULT_MAX_SIZE && (sheet.width > width || sheet.height > height);
  return flags.size || isOver ? changeSettings(sheet, { width, height, shrinkToFit }) : sheet;
}

function withAtlases(start: NoticedDraft, order: PackOrder): NoticedDraft {
  const { atlases, flags } = order;
  let { sheet } = start;
  const notices = [...start.notices];
  for (const opened of atlases) {
    const added = addAtlas(sheet, opened, flags.keepPositions ? 'keep' : 'repack');
    sheet = flags.keepPositions ? underFlags(added.sheet, order) : added.sheet;
    notices.push(...added.notices);
  }
  return { sheet, table: start.table, notices };
}

/** Imports and arranges as the editor would. The notices include an error for each unreadable file. */
export async function buildDraft(order: PackOrder, engine: Engine, task: TaskOptions): Promise<NoticedDraft> {
  const { inputs, flags } = order;
  const start = withAtlases(await startingDraft(order, engine, task), order);
  const request = { ...inputs, options: folderOptionsOf(flags), keepRemoved: true };
  const imported = await importPaths(start, request, engine, task);

  let sheet = setTargets(imported.sheet, [order.target]);
  for (const name of flags.untrimmed ?? [])
    sheet = setTrimmed(sheet, spritesNamed(sheet, '--untrimmed', name), false);
  if (flags.animations) sheet = acceptAnimations(sheet, suggestAnimations(sheet));
  let draft = await settle({ sheet, table: imported.table }, engine, task);
  if (flags.pin) {
    for (const edit of [withPinsApart, withPins]) {
      draft = await settle({ ...draft, sheet: edit(draft.sheet, flags.pin) }, engine, task);
    }
    requirePinsKept(draft.sheet, flags.pin);
  }
  return {
    ...draft,
    notices: [...imported.unreadable, ...start.notices, ...imported.notices, ...draft.notices],
  };
}
