import {
  pageBaseName,
  type Absentees,
  type ExportAnimation,
  type ExportAtlas,
  type ExportFrame,
} from '../formats/atlas';
import { formatById } from '../formats/registry';
import { animationName, frameDuration } from '../model/animation';
import type { ExportTarget, TargetVariant } from '../model/export-target';
import type { Sheet } from '../model/sheet';
import { frameName } from '../names/frame-names';
import { dataAtScale } from '../resolve/effective-data';
import type { ResolvedSheet } from '../resolve/resolved-sheet';
import { imageTypeById } from './image-types';
import { variantName } from './target-variants';

function exportFrames(resolved: ResolvedSheet, target: ExportTarget, scale: number): ExportFrame[] {
  // A format that cannot turn frames is still told of them, so that `checkAtlas` can name them.
  const turn = formatById(target.format).holds.rotation === 'ccw' ? 'ccw' : 'cw';
  const frames: ExportFrame[] = [];
  for (const record of resolved.inNaturalOrder()) {
    const { sprite, image, placement } = record;
    if (!image || !placement) continue;
    const { page, x, y, width, height } = placement;
    frames.push({
      id: sprite.id,
      className: sprite.className,
      name: frameName(sprite, resolved.sheet, target.nameTemplate),
      page,
      x,
      y,
      width,
      height,
      rotation: placement.rotated ? turn : 'none',
      original: { x: image.box.x, y: image.box.y, width: image.width, height: image.height },
      ...dataAtScale(record, scale, image),
    });
  }
  return frames;
}

function exportAnimations(sheet: Sheet, exported: readonly ExportFrame[]): ExportAnimation[] {
  if (sheet.animations.length === 0) return [];
  const names = new Map(exported.map(({ id, name }) => [id, name]));
  return sheet.animations.flatMap((animation) => {
    const frames = animation.frames.flatMap((frame) => {
      const name = names.get(frame.spriteId);
      return name === undefined ? [] : { name, duration: frameDuration(animation, frame) };
    });
    if (frames.length === 0) return [];
    const { className, name: stem, fps, loop, direction } = animation;
    return { name: animationName(animation), className, stem, frames, fps, loop, direction };
  });
}

function absentees(
  sheet: Sheet,
  target: ExportTarget,
  exported: readonly ExportFrame[],
): Absentees | undefined {
  if (exported.length === sheet.sprites.length) return undefined;
  const present = new Set(exported.map(({ id }) => id));
  return {
    frames: sheet.sprites
      .filter(({ id }) => !present.has(id))
      .map((sprite) => ({ id: sprite.id, name: frameName(sprite, sheet, target.nameTemplate) })),
    animations: sheet.animations
      .filter(({ frames }) => !frames.some(({ spriteId }) => present.has(spriteId)))
      .map((it) => ({ name: animationName(it), className: it.className, stem: it.name })),
  };
}

/**
 * What a target's data files say of a settled sheet. Sprites without an image or a place are left out.
 * For an export at another `scale` than 1 it is the sheet as arranged at that scale; a preview of names may
 * pass the sheet as it is. `whole` is the project's own sheet, which has the sprites that such a copy leaves out.
 */
export function exportAtlas(
  resolved: ResolvedSheet,
  target: ExportTarget,
  variant: TargetVariant = { scale: 1 },
  whole: Sheet = resolved.sheet,
): ExportAtlas {
  const { scale, image = target.image } = variant;
  const name = variantName(target, variant);
  const { extension } = imageTypeById(image);
  const frames = exportFrames(resolved, target, scale);
  return {
    name,
    pages: resolved.pages.map(({ width, height }, page, all) => ({
      image: pageBaseName(name, page, all.length) + extension,
      width,
      height,
    })),
    frames,
    animations: exportAnimations(resolved.sheet, frames),
    absent: absentees(whole, target, frames),
    scale,
    premultiplied: resolved.sheet.packing.alpha === 'premultiply',
  };
}
