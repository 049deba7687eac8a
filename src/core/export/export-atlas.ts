import { pageBaseName, type ExportAnimation, type ExportAtlas, type ExportFrame } from '../formats/atlas';
import { formatById } from '../formats/registry';
import { pageSizes } from '../layout/pages';
import { shownPlacements } from '../layout/shown-placements';
import { animationName, frameDuration } from '../model/animation';
import type { ExportTarget } from '../model/export-target';
import type { Sheet } from '../model/sheet';
import { naturalOrder } from '../model/sprite-index';
import { frameName } from '../names/frame-names';
import { fileNameOf } from '../paths';
import type { Draft } from '../pipeline/draft';
import { bordersOf, pivotOf, spriteImages } from '../sources/sprite-images';
import { IMAGE_TYPE_FACTS } from './image-types';
import { scaledBorders } from './scales';

/** The base of a variant's file names: "sheet" at scale 1, otherwise "sheet@2x". */
export function variantName(target: Pick<ExportTarget, 'path'>, scale: number): string {
  return fileNameOf(target.path) + (scale === 1 ? '' : `@${scale}x`);
}

function exportFrames({ sheet, table }: Draft, target: ExportTarget, scale: number): ExportFrame[] {
  const images = spriteImages(sheet, table);
  const placements = shownPlacements(sheet, table);
  // A format that cannot turn frames is still told of them, so that `checkAtlas` can name them.
  const turn = formatById(target.format).holds.rotation === 'ccw' ? 'ccw' : 'cw';
  const frames: ExportFrame[] = [];
  for (const index of naturalOrder(sheet)) {
    const sprite = sheet.sprites[index];
    const image = images[index];
    const placement = placements[index];
    if (!image || !placement) continue;
    const { page, x, y, width, height } = placement;
    const borders = bordersOf(sprite, table);
    frames.push({
      id: sprite.id,
      className: sprite.className,
      name: frameName(sprite, sheet, target.nameTemplate),
      page,
      x,
      y,
      width,
      height,
      rotation: placement.rotated ? turn : 'none',
      original: { x: image.box.x, y: image.box.y, width: image.width, height: image.height },
      pivot: pivotOf(sprite, table),
      borders: borders && scaledBorders(borders, scale, image),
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

/**
 * What a target's data files say of a settled draft. Sprites without an image or a place are left out.
 * For an export at another `scale` than 1 the draft is the one arranged at that scale; a preview of names may
 * pass the sheet's own.
 */
export function exportAtlas(draft: Draft, target: ExportTarget, scale: number = 1): ExportAtlas {
  const name = variantName(target, scale);
  const { extension } = IMAGE_TYPE_FACTS[target.image];
  const frames = exportFrames(draft, target, scale);
  return {
    name,
    pages: pageSizes(draft.sheet).map(({ width, height }, page, all) => ({
      image: pageBaseName(name, page, all.length) + extension,
      width,
      height,
    })),
    frames,
    animations: exportAnimations(draft.sheet, frames),
    scale,
    premultiplied: draft.sheet.packing.alpha === 'premultiply',
  };
}
