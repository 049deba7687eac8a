import type { Command } from 'commander';
import { fileNameOf, folderOf } from '../../core/paths';
import type { Draft } from '../../core/pipeline/draft';
import { Engine } from '../../engine/engine';
import { exportSheet } from '../../engine/export/export-sheet';
import { fromNativePath } from '../../engine/files/native-path';
import type { OutputFile } from '../../engine/files/write-outputs';
import { serializeProject } from '../../core/project/serialize-project';
import { UsageError } from '../exit-status';
import { exportResult } from '../export-result';
import { paths } from '../option-values';
import { buildDraft } from '../pack/build-draft';
import { addPackOptions, type PackFlags } from '../pack/flags';
import { idleFlagNotices } from '../pack/idle-flags';
import { classifyInputs, passedOverNotices } from '../pack/inputs';
import { settingsFrom } from '../pack/settings';
import type { Result } from '../reporter';
import { runCommand, type Run } from '../run-command';

const EXAMPLES = `
Examples:
  spritey pack art -o build/sheet
  spritey pack art -o build/sheet --format phaser --animations --max-size 2048 --pot
  spritey pack tiles -o build/tiles --layout grid --columns 16 --extrude 1
  spritey pack ui -o build/ui --scale 1,2 --image webp --alpha bleed
  spritey pack old.plist -o build/sheet --format libgdx
  spritey pack art -o build/sheet --save game.spritey --keep-positions`;

function projectFile({ sheet, table }: Draft, path: string): OutputFile {
  return { folder: folderOf(path), name: fileNameOf(path), data: serializeProject(sheet, table, path) };
}

async function pack(args: readonly string[], flags: PackFlags, { task }: Run): Promise<Result> {
  const settings = await settingsFrom(flags);
  const inputs = classifyInputs(args);
  const atlases =
    inputs.others.length > 0
      ? await (await import('../pack/atlas-inputs')).openAtlasInputs(inputs, settings.target.path, task)
      : [];
  if (flags.keepPositions && !flags.save && atlases.length === 0) {
    throw new UsageError('--keep-positions needs --save, the project that holds the positions, or an atlas.');
  }
  const engine = new Engine();
  const draft = await buildDraft({ ...settings, inputs, atlases, flags }, engine, task);
  const protect = atlases.flatMap(({ files }) => files);
  const report = await exportSheet(draft, engine, {
    ...task,
    protect,
    strict: flags.strict,
    skipBad: flags.skipBad,
    notices: [
      ...settings.notices,
      ...idleFlagNotices(flags, settings.settings, inputs),
      ...passedOverNotices(inputs, protect, draft),
      ...draft.notices,
    ],
    alongside: flags.save === undefined ? [] : [projectFile(draft, fromNativePath(flags.save))],
  });
  return exportResult(report);
}

export function addPackCommand(program: Command): void {
  const command = program
    .command('pack')
    .description('pack folders and images into a sprite sheet')
    .usage('<folder|image|atlas>... -o <out/name> [options]')
    .argument(
      '<input...>',
      'folders, with every image below them, single images, and the data files of atlases',
      paths,
    )
    .addHelpText('after', EXAMPLES);
  addPackOptions(command).action((args: string[], flags: PackFlags) =>
    runCommand(command, (run) => pack(args, flags, run)),
  );
}
