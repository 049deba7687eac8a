import { isImageFile } from '../../core/file-types';
import { formatSize } from '../../core/geometry';
import { slicedSprites } from '../../core/importing/add-slices';
import { atlasSprites, withoutImageExtension } from '../../core/importing/atlas-sprites';
import { inputError, type Notice } from '../../core/notice';
import { UNPACED } from '../../core/pace';
import { formatColor, parseColor } from '../../core/pixels/css-color';
import { guessColorKey } from '../../core/slicing/background';
import { findSlices, type SliceMethod } from '../../core/slicing/find-slices';
import { hasLeftover } from '../../core/slicing/grid';
import { DEFAULT_ISLAND_OPTIONS } from '../../core/slicing/islands';
import type { TaskOptions } from '../../core/task';
import { writeImages, type NamedImage } from '../../engine/atlas/image-files';
import { openAtlas } from '../../engine/atlas/open-atlas';
import { readImage } from '../../engine/images/read-image';
import type { Call } from '../call/call';
import { OptionError, sizeOf, type Wording } from '../call/option-rules';
import { nativePaths, reportOf, type InMemory, type UnpackReport } from '../call/report';
import type { UnpackOptions } from './options';

interface Found {
  readonly images: readonly NamedImage[];
  readonly notices: readonly Notice[];
  readonly protect?: readonly string[];
}

function methodOf(options: UnpackOptions, { option }: Wording): SliceMethod | undefined {
  const { grid, detect, margin, spacing, mergeDistance, minSize, colorKey } = options;
  if (!grid && (margin ?? spacing) !== undefined) {
    throw new OptionError(`${option('margin')} and ${option('spacing')} need ${option('grid')}.`);
  }
  if (!detect && (mergeDistance ?? minSize) !== undefined) {
    throw new OptionError(`${option('mergeDistance')} and ${option('minSize')} need ${option('detect')}.`);
  }
  if (grid) return { by: 'size', ...sizeOf(grid), margin: margin ?? 0, spacing: spacing ?? 0 };
  if (!detect && colorKey) {
    throw new OptionError(`${option('colorKey')} needs ${option('grid')} or ${option('detect')}.`);
  }
  if (!detect) return undefined;
  return {
    by: 'detection',
    mergeDistance: mergeDistance ?? DEFAULT_ISLAND_OPTIONS.mergeDistance,
    minSize: minSize ?? DEFAULT_ISLAND_OPTIONS.minSize,
  };
}

async function framesOfAtlas(path: string, task: TaskOptions): Promise<Found> {
  const opened = await openAtlas(path, task);
  const images = atlasSprites(opened).map(({ sprite }, index) => ({
    ...sprite,
    name: withoutImageExtension(opened.atlas.frames[index].name),
  }));
  return { images, notices: opened.notices, protect: opened.files };
}

async function slicesOfImage(
  source: string,
  method: SliceMethod,
  given: UnpackOptions['colorKey'],
  { option }: Wording,
): Promise<Found> {
  const { frames, warnings = [] } = await readImage(source, UNPACED);
  const [frame] = frames;
  const guessed = method.by === 'detection' && given === undefined ? guessColorKey(frame) : undefined;
  const colorKey = given === undefined || given === 'none' ? guessed : parseColor(given);
  const rects = findSlices(frame, method, colorKey);
  if (rects.length === 0) {
    throw inputError(
      'no-sprites',
      `No sprites were found in ${source}, which is ${formatSize(frame)}.`,
      source,
    );
  }
  const notices = [...warnings, ...(frames.length > 1 ? ['only its first frame is sliced'] : [])].map(
    (clause): Notice => ({
      severity: 'warning',
      code: 'source-warning',
      message: `${source}: ${clause}.`,
      path: source,
    }),
  );
  if (method.by === 'size' && hasLeftover(frame, method, colorKey)) {
    const message = `${source} is ${formatSize(frame)}, and what it shows past the last whole ${formatSize(method)} cell is left out.`;
    notices.push({ severity: 'warning', code: 'partial-cells', message, path: source });
  }
  if (guessed) {
    const message = `${formatColor(guessed)} was taken as the background; ${option('colorKey')} sets another.`;
    notices.push({ severity: 'info', code: 'color-key', message });
  }
  const sprites = slicedSprites({ source, frame, rects, colorKey });
  return { images: sprites.map((sprite) => ({ ...sprite, name: sprite.subclass })), notices };
}

export async function runUnpack(
  call: Call,
  options: UnpackOptions,
): Promise<UnpackReport & Partial<InMemory>> {
  const { task, wording } = call;
  const path = call.path(options.input);
  const method = methodOf(options, wording);
  if (!method && isImageFile(path)) {
    throw new OptionError(
      `${options.input} is an image. Give its data file, or slice it with ${wording.examples.grid} or ${wording.option('detect')}.`,
    );
  }
  const { images, notices, protect } = await (method
    ? slicesOfImage(path, method, options.colorKey, wording)
    : framesOfAtlas(path, task));
  return call.deliver(async (writer) => {
    const writing = { ...task, protect, writer, force: options.force };
    const report = await writeImages(images, call.path(options.output), writing);
    return reportOf([...notices, ...report.notices], { written: nativePaths(report.files) });
  });
}
