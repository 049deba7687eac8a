import { Option, type Command } from 'commander';
import { QUALITY_RANGE } from '../../core/export/image-types';
import type { Size } from '../../core/geometry';
import {
  DEFAULT_TARGET,
  FORMAT_IDS,
  IMAGE_TYPES,
  RESAMPLINGS,
  type FormatId,
  type ImageType,
  type Resampling,
} from '../../core/model/export-target';
import {
  ALPHA_MODES,
  DEFAULT_PACKING,
  EFFORTS,
  LAYOUTS,
  PACKING_RANGES,
  type PackingSettings,
} from '../../core/model/packing-settings';
import { choice, pins, repeated, scaleList, size, wholeNumber, type Pin } from '../option-values';
import { addReportOptions, type ReportFlags } from '../reporter';
import { FITTED_SETTINGS } from '../../core/model/sheet';

type AlwaysSet = keyof typeof PACKING_RANGES | 'merge' | 'alpha' | 'layout' | 'effort';

export interface PackFlags extends ReportFlags, Pick<PackingSettings, AlwaysSet> {
  readonly output: string;
  readonly format: FormatId;
  readonly name: string;
  readonly template?: string;
  readonly animations?: true;
  readonly save?: string;
  readonly include?: readonly string[];
  readonly exclude?: readonly string[];
  readonly skipName?: readonly string[];
  readonly skipBad?: true;
  readonly maxSize: Size;
  readonly size?: Size;
  readonly pot?: true;
  readonly square?: true;
  /** Undefined unless the user has said which. */
  readonly trim?: boolean;
  readonly untrimmed?: readonly string[];
  readonly rotate?: true;
  readonly keepClassesTogether?: true;
  readonly keepPositions?: true;
  readonly pin?: readonly Pin[];
  readonly image: ImageType;
  readonly quality?: number;
  readonly background?: string;
  readonly scale: readonly number[];
  readonly resampling: Resampling;
  readonly strict?: true;
}

/** The value of `--max-size` when it is not given. */
export const DEFAULT_MAX_SIZE: Size = { width: FITTED_SETTINGS.width, height: FITTED_SETTINGS.height };

function setting(flags: string, description: string, name: keyof typeof PACKING_RANGES): Option {
  return new Option(flags, description)
    .argParser(wholeNumber(PACKING_RANGES[name]))
    .default(DEFAULT_PACKING[name]);
}

function addOutputOptions(command: Command): void {
  command
    .optionsGroup('Output:')
    .requiredOption('-o, --output <out/name>', 'the folder and base name of the files to write')
    .addOption(choice('-f, --format <id>', 'the data format', FORMAT_IDS, DEFAULT_TARGET.format))
    .option(
      '--name <template>',
      'frame names, from {class} {subclass} {path} {ext}',
      DEFAULT_TARGET.nameTemplate,
    )
    .option('--template <file>', 'your own template, for --format template')
    .option('--animations', 'export numbered runs such as walk_1, walk_2 as animations')
    .option('--save <project.spritey>', 'also write a project that the editor opens');
}

function addInputOptions(command: Command): void {
  command
    .optionsGroup('Input (repeat an option to give several):')
    .option('--include <glob>', 'take only the files of a folder that match', repeated)
    .option('--exclude <glob>', 'leave out the files of a folder that match', repeated)
    .option('--skip-name <folder name>', 'leave a folder name, such as PNG, out of classes', repeated)
    .option('--skip-bad', 'leave out unreadable files, with a warning');
}

function addPageOptions(command: Command): void {
  command
    .optionsGroup('Pages:')
    .addOption(
      new Option('--max-size <N|WxH>', 'the largest page; each is shrunk to fit')
        .argParser(size)
        .default(DEFAULT_MAX_SIZE, String(DEFAULT_MAX_SIZE.width)),
    )
    .addOption(new Option('--size <WxH>', 'a fixed page size').argParser(size).conflicts('maxSize'))
    .option('--pot', 'sides are powers of two')
    .option('--square', 'pages are square')
    .addOption(setting('--multiple-of <n>', 'sides are multiples of this', 'multipleOf'));
}

function addLayoutOptions(command: Command): void {
  command
    .optionsGroup('Layout:')
    .addOption(choice('--layout <kind>', 'how sprites are arranged', LAYOUTS, DEFAULT_PACKING.layout))
    .addOption(setting('--columns <n>', 'columns of the grid layout; 0 chooses', 'columns'))
    .addOption(choice('--effort <level>', 'how long to search', EFFORTS, DEFAULT_PACKING.effort))
    .addOption(setting('--padding <n>', 'pixels between sprites', 'padding'))
    .addOption(setting('--border <n>', "pixels between sprites and the page's edges", 'border'))
    .addOption(setting('--extrude <n>', "repeat each sprite's edge pixels outwards", 'extrude'))
    .option('--trim', 'cut transparent margins (the default, where the format can take it)')
    .option('--no-trim', 'keep transparent margins')
    .option('--untrimmed <sprite|class>', 'keep the margins of these alone (repeatable)', repeated)
    .addOption(setting('--alpha-threshold <n>', 'trim margins whose alpha is at most this', 'alphaThreshold'))
    .option('--no-merge', 'give identical sprites a rectangle each')
    .option('--rotate', 'turn sprites where that saves space')
    .option('--keep-classes-together', 'keep each class on one page where it fits')
    .option('--keep-positions', 'move none of the sprites of an atlas, or of the --save project')
    .option('--pin <sprite=x,y[,page]>', 'fix a sprite and pack around it (repeatable)', pins);
}

function addImageOptions(command: Command): void {
  command
    .optionsGroup('Images:')
    .addOption(choice('--image <type>', 'the image type', IMAGE_TYPES, DEFAULT_TARGET.image))
    .option('--quality <1-100>', 'for every type but png; makes webp lossy', wholeNumber(QUALITY_RANGE))
    .addOption(choice('--alpha <mode>', 'the color under zero alpha', ALPHA_MODES, DEFAULT_PACKING.alpha))
    .option('--background <css color>', 'draw the sprites over this color')
    .addOption(
      new Option('--scale <list>', 'scale variants, such as 0.5,1,2')
        .argParser(scaleList)
        .default(DEFAULT_TARGET.scales, '1'),
    )
    .addOption(
      choice('--resampling <kind>', 'how sprites are scaled', RESAMPLINGS, DEFAULT_TARGET.resampling),
    );
}

export function addPackOptions(command: Command): Command {
  addOutputOptions(command);
  addInputOptions(command);
  addPageOptions(command);
  addLayoutOptions(command);
  addImageOptions(command);
  return addReportOptions(
    command.optionsGroup('Reporting:').option('--strict', 'make every warning an error'),
  );
}
