import type { ExportTarget } from '../model/export-target';
import { storePath, type Stored } from './stored-values';

export function storedTarget(target: ExportTarget, projectFolder: string): Stored<ExportTarget> {
  return {
    format: target.format,
    path: target.path && storePath(projectFolder, target.path),
    sheets: target.sheets,
    nameTemplate: target.nameTemplate,
    image: target.image,
    quality: target.quality,
    scales: target.scales,
    resampling: target.resampling,
    template: target.template && storePath(projectFolder, target.template),
    pixelsPerUnit: target.pixelsPerUnit,
    filter: target.filter,
  };
}
