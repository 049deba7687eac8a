import { formatSize } from '../../core/geometry';
import { slicedSprites } from '../../core/importing/add-slices';
import { atlasSprites, withoutImageExtension } from '../../core/importing/atlas-sprites';
import { counted, inputError, type Notice } from '../../core/notice';
import { formatColor } from '../../core/pixels/css-color';
import { guessColorKey } from '../../core/slicing/background';
import { findSlices, type SliceMethod } from '../../core/slicing/find-slices';
import { hasLeftover } from '../../core/slicing/grid';
import { DEFAULT_ISLAND_OPTIONS } from '../../core/slicing/islands';
import { isImageFile } from '../../core/sources/image-extensions';
import type { TaskOptions } from '../../core/task';
import { openAtlas } from '../../engine/atlas/open-atlas';
import { readImage } from '../../engine/atlas/read-image';
import { writeImages, type NamedImage } from '../../engine/atlas/write-images';
import { fromNativePath, toNativePath } from '../../engine/files/native-path';
import type { UnpackFlags } from '../commands/unpack';
import { UsageError } from '../exit-status';
import type { Result } from '../reporter';

interface Found {
  readonly images: readonly NamedImage[];
  readonly notices: readonly Notice[];
  readonly protect?: readonly string[];
}

function methodOf(flags: UnpackFlags): SliceMethod | undefined {
  const { grid, detect, margin, spacing, mergeDistance, minSize } = flags;
  if (!grid && (margin ?? spacing) !== undefined) throw new UsageError('--margin and --spacing need --grid.');
  if (!detect && (mergeDistance ?? minSize) !== undefined)
    throw new UsageError('--merge-distance and --min-size need --detect.');
  if (grid) return { by: 'size', ...grid, margin: margin ?? 0, spacing: spacing ?? 0 };
  if (!detect && flags.colorKey) throw new UsageError('--color-key needs --grid or --detect.');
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
  given: UnpackFlags['colorKey'],
): Promise<Found> {
  const { frames, warnings = [] } = await readImage(source);
  const [frame] = frames;
  const guessed = method.by === 'detection' && given === undefined ? guessColorKey(frame) : undefined;
  const colorKey = given === 'none' ? undefined : (given ?? guessed);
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
    const message = `${formatColor(guessed)} was taken as the background; --color-key sets another.`;
    notices.push({ severity: 'info', code: 'color-key', message });
  }
  const sprites = slicedSprites({ source, frame, rects, colorKey });
  return { images: sprites.map((sprite) => ({ ...sprite, name: sprite.subclass })), notices };
}

export async function unpack(input: string, flags: UnpackFlags, task: TaskOptions): Promise<Result> {
  const path = fromNativePath(input);
  const method = methodOf(flags);
  if (!method && isImageFile(path)) {
    throw new UsageError(
      `${input} is an image. Give its data file, or slice it with --grid <WxH> or --detect.`,
    );
  }
  const { images, notices, protect } = await (method
    ? slicesOfImage(path, method, flags.colorKey)
    : framesOfAtlas(path, task));
  const report = await writeImages(images, fromNativePath(flags.output), { ...task, protect });
  return {
    notices: [...notices, ...report.notices],
    lines: [`${counted(report.files.length, 'image')} written to ${flags.output}`],
    fields: { written: report.files.map((file) => toNativePath(file)) },
  };
}
