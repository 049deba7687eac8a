import type { ExportTarget } from '../model/export-target';
import { IMAGE_TYPE_FACTS } from './image-types';

function imageKey({ path, image }: ExportTarget): string {
  return (path + IMAGE_TYPE_FACTS[image].extension).normalize('NFC').toLowerCase();
}

/** Whether two targets would write one image file, as the export itself finds out only at its end. */
export function shareImages(a: ExportTarget, b: ExportTarget): boolean {
  return a.path !== '' && imageKey(a) === imageKey(b) && a.scales.some((scale) => b.scales.includes(scale));
}
