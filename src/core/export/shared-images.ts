import type { ExportTarget } from '../model/export-target';
import { foldedPath } from '../paths';
import { IMAGE_TYPE_FACTS } from './image-types';

function imagePathOf({ path, image }: ExportTarget): string {
  return foldedPath(path + IMAGE_TYPE_FACTS[image].extension);
}

/** Whether two targets would write one image file, as the export itself finds out only at its end. */
export function shareImages(a: ExportTarget, b: ExportTarget): boolean {
  return (
    a.path !== '' && imagePathOf(a) === imagePathOf(b) && a.scales.some((scale) => b.scales.includes(scale))
  );
}
