import { DEFAULT_TARGET, type FormatId } from '../../model/export-target';
import { InputError } from '../../notice';
import { runAtOnce } from '../../steps';
import { pageBaseName, type ExportAnimation, type ExportAtlas, type ExportFrame } from '../atlas';
import type { TextFile, WriteContext } from '../format';
import { formatById } from '../registry';

/** An untrimmed 5×3 at 10,20. */
export function frame(name: string, fields: Partial<ExportFrame> = {}): ExportFrame {
  const { width = 5, height = 3 } = fields;
  const original = { x: 0, y: 0, width, height };
  return {
    id: `id of ${name}`,
    className: 'hero',
    name,
    page: 0,
    x: 10,
    y: 20,
    width,
    height,
    rotation: 'none',
    original,
    ...fields,
  };
}

/** Those 5×3 pixels as what is left of a 16×8 image: 2 from the left, 1 from the top, 9 from the right, 4 from the bottom. */
export const TRIMMED = { original: { x: 2, y: 1, width: 16, height: 8 } };

/** At pixel 4,6 of the 16×8 image. */
export const PIVOTED = { ...TRIMMED, pivot: { x: 0.25, y: 0.75 } };

export const SLICED = { width: 12, height: 10, borders: { left: 1, top: 2, right: 3, bottom: 4 } };

/** At 10 frames a second. A frame is a name, or a name and its duration. */
export function animation(
  stem: string,
  frames: (string | [string, number])[],
  fields: Partial<ExportAnimation> = {},
): ExportAnimation {
  const timed = frames.map((it) =>
    typeof it === 'string' ? { name: it, duration: 100 } : { name: it[0], duration: it[1] },
  );
  return {
    name: `hero/${stem}`,
    className: 'hero',
    stem,
    frames: timed,
    fps: 10,
    loop: true,
    direction: 'forward',
    ...fields,
  };
}

/** On as many 64×48 pages as the frames need. */
export function atlasOf(frames: ExportFrame[], fields: Partial<ExportAtlas> = {}): ExportAtlas {
  const { name = 'sheet' } = fields;
  const count = Math.max(0, ...frames.map(({ page }) => page)) + 1;
  const pages = Array.from({ length: count }, (_, page) => ({
    image: `${pageBaseName({ name }, page, count)}.png`,
    width: 64,
    height: 48,
  }));
  return { name, pages, frames, animations: [], scale: 1, premultiplied: false, ...fields };
}

export function write(id: FormatId, atlas: ExportAtlas, context: Partial<WriteContext> = {}): TextFile[] {
  const files = formatById(id).write(atlas, {
    target: { ...DEFAULT_TARGET, format: id, path: `/game/${atlas.name}` },
    report: () => undefined,
    previous: () => undefined,
    ...context,
  });
  return runAtOnce(files);
}

/** The text of the first file. */
export function written(id: FormatId, frames: ExportFrame[], fields: Partial<ExportAtlas> = {}): string {
  return write(id, atlasOf(frames, fields))[0].text;
}

export function after(files: TextFile[]): Pick<WriteContext, 'previous'> {
  return { previous: (name) => files.find((file) => file.name === name)?.text };
}

/** The message of the `InputError` that `work` throws. */
export function refusal(work: () => unknown): string {
  try {
    work();
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  throw new Error('Nothing was refused.');
}
