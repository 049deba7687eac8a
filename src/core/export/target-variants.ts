import { imageTypeById } from './image-types';
import type { ExportTarget, TargetVariant } from '../model/export-target';
import { fileNameOf, folderOf, resolvePath } from '../paths';

export function defaultSuffix(scale: number): string {
  return scale === 1 ? '' : `@${scale}x`;
}

/** The base of a variant's file names: "sheet", "sheet@2x" or "sheet-hd". */
export function variantName({ path }: Pick<ExportTarget, 'path'>, { scale, suffix }: TargetVariant): string {
  return fileNameOf(path) + (suffix ?? defaultSuffix(scale));
}

/** Its name from the target's folder: "sheet@2x" or "webp/sheet". */
export function variantLabel(target: Pick<ExportTarget, 'path'>, variant: TargetVariant): string {
  return (variant.subfolder ? `${variant.subfolder}/` : '') + variantName(target, variant);
}

/** The target that writes this variant alone: its path is in the subfolder, and its image and quality are the variant's. */
export function variantTarget(target: ExportTarget, variant: TargetVariant): ExportTarget {
  const { image = target.image, quality = target.quality, subfolder, ...rest } = variant;
  const { path } = target;
  return {
    ...target,
    path: subfolder && path ? resolvePath(folderOf(path), `./${subfolder}/${fileNameOf(path)}`) : path,
    image,
    quality: imageTypeById(image).takesQuality ? quality : undefined,
    variants: [rest],
  };
}
