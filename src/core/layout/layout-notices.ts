import { counted, type Notice } from '../notice';
import type { PackResult } from '../packing/pack-job';

/** Says what keeping the classes together cost, if anything. */
export function layoutNotices({ placements, pagesApart }: PackResult): Notice[] {
  if (pagesApart === undefined) return [];
  const pages = placements.reduce((count, placement) => Math.max(count, (placement?.page ?? 0) + 1), 0);
  const message = `Keeping each class on one page costs ${counted(pages - pagesApart, 'page')}: the sheet takes ${pages}, and would fit on ${pagesApart} without that.`;
  return [{ severity: 'info', code: 'together-costs-pages', message }];
}
