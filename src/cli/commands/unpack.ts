import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Size } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { parseColor } from '../../core/pixels/css-color';
import type { Rgba } from '../../core/pixels/pixels';
import { path, size, wholeNumber } from '../option-values';
import { addReportOptions } from '../reporter';
import { runCommand } from '../run-command';

export interface UnpackFlags {
  readonly output: string;
  readonly grid?: Size;
  readonly margin?: number;
  readonly spacing?: number;
  readonly detect?: boolean;
  readonly mergeDistance?: number;
  readonly minSize?: number;
  readonly colorKey?: Rgba | 'none';
}

const EXAMPLES = `
Examples:
  spritey unpack sheet.json -o sprites
  spritey unpack tiles.png -o tiles --grid 16x16 --spacing 1
  spritey unpack old.bmp -o sprites --detect --merge-distance 2 --color-key magenta`;

function colorKey(text: string): Rgba | 'none' {
  const color = text === 'none' ? text : parseColor(text);
  if (color) return color;
  throw new InvalidArgumentError('Give a CSS color, such as #ff00ff, or "none".');
}

export function addUnpackCommand(program: Command): void {
  const pixels = wholeNumber({ min: 0, max: LIMITS.side });
  const command = program
    .command('unpack')
    .description('write the sprites of an atlas, or of a plain sheet, as single images')
    .usage('<atlas|image> -o <folder> [options]')
    .argument('<input>', "an atlas's data file, or an image to slice with --grid or --detect")
    .requiredOption('-o, --output <folder>', 'where the PNG files go', path)
    .addOption(
      new Option('--grid <WxH>', 'slice into cells of this size, skipping empty ones')
        .argParser(size)
        .conflicts('detect'),
    )
    .option('--margin <n>', 'with --grid: pixels between the edges and the cells', pixels)
    .option('--spacing <n>', 'with --grid: pixels between two cells', pixels)
    .option('--detect', 'slice around each island of opaque pixels')
    .option('--merge-distance <n>', 'with --detect: join islands with a gap of at most this', pixels)
    .option('--min-size <n>', 'with --detect: drop smaller specks', pixels)
    .option(
      '--color-key <color|none>',
      'the background to make transparent; --detect guesses it for an opaque image',
      colorKey,
    )
    .addHelpText('after', EXAMPLES);
  addReportOptions(command).action((input: string, flags: UnpackFlags) =>
    runCommand(command, async ({ task }) => (await import('../unpack/unpack')).unpack(input, flags, task)),
  );
}
