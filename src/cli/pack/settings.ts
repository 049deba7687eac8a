import { targetFaults } from '../../core/export/export-problems';
import { IMAGE_TYPE_FACTS } from '../../core/export/image-types';
import { conflictsOf } from '../../core/formats/conflicts';
import { formatById } from '../../core/formats/registry';
import { IMAGE_TYPES, type ExportTarget } from '../../core/model/export-target';
import { DEFAULT_PACKING, type PackingSettings } from '../../core/model/packing-settings';
import { DEFAULT_SETTINGS, type SheetSettings } from '../../core/model/sheet';
import { settingsFaults } from '../../core/model/validate-settings';
import type { Notice } from '../../core/notice';
import { extensionOf, fileNameOf, withoutExtension } from '../../core/paths';
import { TRANSPARENT, type Rgba } from '../../core/pixels/pixels';
import { isProjectPath } from '../../core/project/project-path';
import { fromNativePath } from '../../engine/files/native-path';
import { UsageError } from '../exit-status';
import type { PackFlags } from './flags';

export interface PackSettings {
  readonly settings: SheetSettings;
  readonly target: ExportTarget;
  /** Defaults that were turned off for the format. */
  readonly notices: readonly Notice[];
}

const TARGET_FLAGS = new Map<keyof ExportTarget, string>([
  ['path', '--output'],
  ['nameTemplate', '--name'],
  ['image', '--image'],
  ['template', '--template'],
]);

/** A flag that contradicts another, or lacks the one that it belongs to. */
function refuseMisfitFlags(flags: PackFlags): void {
  const rules: [broken: boolean | undefined, message: string][] = [
    [flags.columns > 0 && flags.layout !== 'grid', '--columns needs --layout grid.'],
    [
      flags.trim && flags.layout === 'grid',
      '--trim conflicts with --layout grid, whose cells are untrimmed.',
    ],
    [flags.template !== undefined && flags.format !== 'template', '--template needs --format template.'],
    [
      flags.quality !== undefined && !IMAGE_TYPE_FACTS[flags.image].takesQuality,
      `--quality does not apply to --image ${flags.image}, which is lossless.`,
    ],
    [
      flags.save !== undefined && !isProjectPath(flags.save),
      '--save takes a file name that ends in .spritey.',
    ],
  ];
  for (const [broken, message] of rules) if (broken) throw new UsageError(message);
}

/** "out/sheet.png" means "out/sheet". */
function outputPath({ output, format, image }: PackFlags): string {
  if (/(^|[\\/])\.{0,2}$/.test(output)) {
    throw new UsageError('--output needs a base name for the files, as in "-o build/sheet".');
  }
  const path = fromNativePath(output);
  const extension = extensionOf(path).toLowerCase().replace('.jpeg', '.jpg');
  const types = IMAGE_TYPES.filter((type) => IMAGE_TYPE_FACTS[type].extension === extension);
  if (types.length > 0 && !types.includes(image)) {
    throw new UsageError(
      `--output ends in ${extensionOf(path)}, but --image is ${image}. Give --image ${types[0]}, or no extension.`,
    );
  }
  return types.length > 0 || formatById(format).extensions.includes(extension)
    ? withoutExtension(path)
    : path;
}

function targetOf(flags: PackFlags): ExportTarget {
  const { format, name: nameTemplate, image, quality, scale: scales, resampling } = flags;
  const template = flags.template && fromNativePath(flags.template);
  return { format, path: outputPath(flags), nameTemplate, image, quality, scales, resampling, template };
}

function packingOf(flags: PackFlags): { packing: PackingSettings; notices: Notice[] } {
  const { padding, border, extrude, alphaThreshold, merge, alpha, multipleOf, layout, columns, effort } =
    flags;
  let packing: PackingSettings = {
    ...{ padding, border, extrude, alphaThreshold, merge, alpha, multipleOf, layout, columns, effort },
    trim: flags.trim ?? (DEFAULT_PACKING.trim && layout !== 'grid'),
    rotate: flags.rotate ?? DEFAULT_PACKING.rotate,
    powerOfTwo: flags.pot ?? DEFAULT_PACKING.powerOfTwo,
    square: flags.square ?? DEFAULT_PACKING.square,
    keepClassesTogether: flags.keepClassesTogether ?? DEFAULT_PACKING.keepClassesTogether,
    keepPositions: flags.keepPositions ?? DEFAULT_PACKING.keepPositions,
  };
  const notices: Notice[] = [];
  for (const { setting, reason } of conflictsOf(formatById(flags.format), packing)) {
    if (flags[setting])
      throw new UsageError(`--${setting} conflicts with --format ${flags.format}. ${reason}`);
    packing = { ...packing, [setting]: false };
    notices.push({ severity: 'info', code: `${setting}-turned-off`, message: `${reason} It is turned off.` });
  }
  return { packing, notices };
}

async function backgroundOf({ background }: PackFlags): Promise<Rgba> {
  if (background === undefined) return TRANSPARENT;
  const { parseColor } = await import('../../core/pixels/css-color');
  const color = parseColor(background);
  if (color) return color;
  throw new UsageError(
    `--background: "${background}" is not a CSS color such as white, #1e1e2e or rgb(0 0 0 / 50%).`,
  );
}

/** The sheet and the target that the flags describe. Throws a `UsageError` if they describe none. */
export async function settingsFrom(flags: PackFlags): Promise<PackSettings> {
  refuseMisfitFlags(flags);
  const target = targetOf(flags);
  const { packing, notices } = packingOf(flags);
  const settings: SheetSettings = {
    ...DEFAULT_SETTINGS,
    ...(flags.size ?? flags.maxSize),
    name: fileNameOf(target.path),
    shrinkToFit: flags.size === undefined,
    background: await backgroundOf(flags),
    packing,
  };
  for (const fault of settingsFaults(settings).values()) throw new UsageError(fault);
  for (const [field, fault] of targetFaults(target, settings)) {
    throw new UsageError(`${TARGET_FLAGS.get(field) ?? field}: ${fault}`);
  }
  return { settings, target, notices };
}
