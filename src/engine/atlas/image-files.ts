import { groupBy } from '../../core/data/group-by';
import type { ImagesReport } from '../../core/export/export-report';
import { LIMITS } from '../../core/limits';
import type { Sprite } from '../../core/model/sheet';
import { counted, inputError, noticeAbout } from '../../core/notice';
import type { TaskOptions } from '../../core/task';
import { safeFilePaths } from '../../core/text/safe-file-name';
import { decodeSource } from '../decode/decode-source';
import type { DecodedSource } from '../decode/decoded-source';
import { encodePng } from '../export/png-writer';
import { fileError } from '../files/file-error';
import { writeOutputs, type OutputFile } from '../files/write-outputs';
import { refuseRegion, untrimmedPixels } from '../images/region';
import { inspectSource, readSource } from '../images/source-file';
import { Pacer } from '../pacer';

export interface NamedImage extends Pick<Sprite, 'source' | 'frame' | 'region'> {
  /** Its path in the folder, without an extension. Any text will do: it is made safe and unique. */
  readonly name: string;
}

export interface ImagesOptions extends TaskOptions {
  /** Files besides the images' own sources that must not be replaced. */
  readonly protect?: readonly string[];
  /** Takes the files in place of `writeOutputs`. */
  readonly writer?: typeof writeOutputs;
}

/** Decodes a file past the engine's cache. Every failure is an `InputError` that names it. */
export async function readImage(path: string): Promise<DecodedSource> {
  const file = inspectSource(path);
  const bytes = file.status === 'present' ? readSource(path, file) : file;
  if ('status' in bytes) throw fileError('read', path, bytes.cause ?? 'there is no such file');
  try {
    return await decodeSource(bytes, path);
  } catch (error) {
    throw fileError('read', path, error);
  }
}

/** Relative to the folder, in the order of the images. */
export function imageFileNames(images: readonly NamedImage[]): string[] {
  return safeFilePaths(
    images.map(({ name }) => name),
    '.png',
  );
}

function requireWithinLimit(images: readonly NamedImage[]): void {
  const sizes = images.flatMap(({ region }) => region?.original ?? region ?? []);
  if (sizes.reduce((sum, { width, height }) => sum + width * height, 0) <= LIMITS.artPixels) return;
  throw inputError(
    'too-much-art',
    `At their original sizes the frames hold more than the limit of ${counted(LIMITS.artPixels, 'pixel')}.`,
  );
}

async function* filesOf(
  images: readonly NamedImage[],
  names: readonly string[],
  folder: string,
  task: TaskOptions,
): AsyncGenerator<OutputFile> {
  const pacer = new Pacer('export', task);
  let done = 0;
  for (const [source, indices] of groupBy(images.keys(), (index) => images[index].source)) {
    const frames = new Map((await readImage(source)).frames.map((frame) => [frame.key, frame]));
    for (const index of indices) {
      const { name, frame: key, region } = images[index];
      const frame = frames.get(key);
      const fault = frame ? region && refuseRegion(frame, region) : `it has no frame "${key}"`;
      if (!frame || fault)
        throw inputError('no-image', `Cannot cut ${name} from ${source}: ${fault}.`, source);
      if (pacer.due) await pacer.pause(done, images.length);
      yield { folder, name: names[index], data: await encodePng(untrimmedPixels(frame, region)) };
      done++;
    }
  }
}

/** Writes each image as a PNG inside `folder`, upright and at its original size: all of them, or none. */
export async function writeImages(
  images: readonly NamedImage[],
  folder: string,
  options: ImagesOptions = {},
): Promise<ImagesReport> {
  requireWithinLimit(images);
  const names = imageFileNames(images);
  const { writer = writeOutputs } = options;
  const { written, unchanged } = await writer(filesOf(images, names, folder, options), {
    sources: new Set([...images.map(({ source }) => source), ...(options.protect ?? [])]),
    signal: options.signal,
  });
  const renamed = names.filter((name, index) => name !== `${images[index].name.normalize('NFC')}.png`);
  const notices = noticeAbout(
    renamed.map((name) => ({ name })),
    'info',
    'file-renamed',
    (list) => `Some names are not safe or not unique as file names, and were written as ${list}.`,
  );
  return { files: [...written, ...unchanged], notices };
}
