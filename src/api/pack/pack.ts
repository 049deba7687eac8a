import type { ExportTarget } from '../../core/model/export-target';
import { createProject } from '../../core/model/project';
import { fileNameOf, folderOf } from '../../core/paths';
import { serializeProject } from '../../core/project/serialize-project';
import type { Draft } from '../../core/resolve/draft';
import { Engine } from '../../engine/engine';
import { exportSheet } from '../../engine/export/export-sheet';
import type { OutputFile } from '../../engine/files/write-outputs';
import type { Call } from '../call/call';
import { OptionError } from '../call/option-rules';
import type { Exported } from '../call/report';
import { buildDraft } from './build-draft';
import { classifyInputs, passedOverNotices } from './inputs';
import { withDefaults, type PackOptions } from './options';
import { idleOptionNotices, settingsFrom } from './settings';

function projectFile(
  { sheet, rules, table }: Draft,
  targets: readonly ExportTarget[],
  path: string,
): OutputFile {
  const project = createProject(sheet, { targets, rules });
  return { folder: folderOf(path), name: fileNameOf(path), data: serializeProject(project, table, path) };
}

export async function runPack(call: Call, given: PackOptions): Promise<Exported> {
  const { wording } = call;
  const options = withDefaults(given);
  const { strict, skipBad, save } = options;
  const settings = settingsFrom(options, call);
  const inputs = classifyInputs(options.inputs, call);
  // The readers bring in zod, which packing a folder does not need.
  const atlases =
    inputs.others.length > 0
      ? await (await import('./atlas-inputs')).openAtlasInputs(inputs, settings.target.path, call.task)
      : [];
  if (options.keepPositions && !save && atlases.length === 0) {
    const { option } = wording;
    throw new OptionError(
      `${option('keepPositions')} needs ${option('save')}, the project that holds the positions, or an atlas.`,
    );
  }
  const engine = new Engine();
  const draft = await buildDraft({ ...settings, inputs, atlases, options, call }, engine);
  const protect = atlases.flatMap(({ files }) => files);
  const notices = [
    ...settings.notices,
    ...idleOptionNotices(options, settings.settings, inputs, wording),
    ...passedOverNotices(inputs, protect, draft, wording),
    ...draft.notices,
  ];
  const targets = [settings.target];
  const alongside = save === undefined ? [] : [projectFile(draft, targets, call.path(save))];
  return call.deliver((writer) =>
    exportSheet(draft, targets, engine, {
      ...call.task,
      protect,
      strict,
      skipBad,
      notices,
      alongside,
      writer,
    }),
  );
}
