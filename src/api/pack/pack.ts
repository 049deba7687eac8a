import { Engine } from '../../engine/engine';
import { exportSheet } from '../../engine/export/export-sheet';
import type { Call } from '../call/call';
import { OptionError } from '../call/option-rules';
import type { Exported } from '../call/report';
import { buildDraft } from './build-draft';
import { classifyInputs, passedOverNotices } from './inputs';
import type { PackOptions } from './options';
import { projectToSave } from './project-to-save';
import { withSavedProject } from './saved-project';
import { idleOptionNotices, settingsFrom } from './settings';

export async function runPack(call: Call, given: PackOptions): Promise<Exported> {
  const { wording } = call;
  const { options, replaced } = await withSavedProject(given, call);
  const { strict, skipBad, force, save } = options;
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
  const order = { ...settings, inputs, atlases, options, replaced, call };
  const draft = await buildDraft(order, engine);
  const project = save === undefined ? undefined : projectToSave(draft, call.path(save), order);
  const protect = atlases.flatMap(({ files }) => files);
  const notices = [
    ...settings.notices,
    ...idleOptionNotices(options, settings.settings, inputs, wording),
    ...passedOverNotices(inputs, protect, draft, wording),
    ...draft.notices,
    ...(project?.notices ?? []),
  ];
  const alongside = project ? [project.file] : [];
  return call.deliver((writer) =>
    exportSheet(draft, [settings.target], engine, {
      ...call.task,
      protect,
      strict,
      skipBad,
      force,
      notices,
      alongside,
      writer,
    }),
  );
}
