import type { ExportAtlas } from '../formats/atlas';
import { formatById } from '../formats/registry';
import { formatSize } from '../geometry';
import type { ExportTarget } from '../model/export-target';
import { frameNameClashes } from '../names/frame-names';
import { noticesOf, type Notice } from '../notice';
import { extensionOf, withoutExtension } from '../paths';
import type { ResolvedSheet } from '../resolve/resolved-sheet';
import { exportAtlas } from './export-atlas';
import { atlasProblems } from './export-problems';
import { IMAGE_TYPES } from './image-types';
import { variantName } from './target-variants';

export interface PreviewFile {
  /** A folder's name ends in "/". */
  readonly name: string;
  readonly note?: string;
}

/** What an export of one target would give, as far as that is known without composing it. */
export interface ExportPreview {
  readonly files: readonly PreviewFile[];
  readonly frameNames: readonly string[];
  readonly snippet: string;
  readonly notices: readonly Notice[];
}

/** A target's path from the file that the user named in a save dialog: "out/sheet.png" is "out/sheet". */
export function targetPathOf(picked: string, { format }: ExportTarget): string {
  const images = IMAGE_TYPES.map(({ extension }) => extension);
  const known = [...images, '.jpeg', ...formatById(format).extensions];
  return known.includes(extensionOf(picked).toLowerCase()) ? withoutExtension(picked) : picked;
}

/** One animation and one more frame are enough for a format to name its files and folders. */
function dataFiles(atlas: ExportAtlas, target: ExportTarget): string[] {
  if (target.format === 'template' && !target.template) return [];
  const animations = atlas.animations.slice(0, 1);
  const played = new Set(animations.flatMap(({ frames }) => frames.map(({ name }) => name)));
  const frames = atlas.frames.filter(({ name }, index) => index === 0 || played.has(name));
  const context = {
    target,
    report: (): undefined => undefined,
    previous: (): undefined => undefined,
    template: { name: target.template ?? '', text: '' },
  };
  const files = formatById(target.format).write({ ...atlas, frames, animations }, context);
  return [...new Set(files.map(({ name }) => name.replace(/\/.*/s, '/')))];
}

/** Another scale is arranged only when it is exported, so its files are listed as if it took as many pages. */
function filesOf(atlas: ExportAtlas, target: ExportTarget): PreviewFile[] {
  const files = [
    ...atlas.pages.map((page) => ({ name: page.image, note: formatSize(page) })),
    ...dataFiles(atlas, target).map((name) => ({ name })),
  ];
  return target.variants.flatMap((variant) =>
    variant.scale === atlas.scale && variant.scale === 1
      ? files
      : files.map(({ name }) => ({ name: variantName(target, variant) + name.slice(atlas.name.length) })),
  );
}

export function previewExport(resolved: ResolvedSheet, target: ExportTarget): ExportPreview {
  const atlas = exportAtlas(
    resolved,
    target,
    target.variants.find(({ scale }) => scale === 1) ?? target.variants[0],
  );
  const preview = {
    files: [],
    frameNames: atlas.frames.map(({ name }) => name),
    snippet: formatById(target.format).snippet(atlas),
    notices: [
      ...frameNameClashes(resolved.sheet, resolved.sheet.sprites, target.nameTemplate),
      ...atlasProblems(target, atlas),
    ],
  };
  try {
    return { ...preview, files: filesOf(atlas, target) };
  } catch (error) {
    return { ...preview, notices: [...noticesOf(error), ...preview.notices] };
  }
}
