// A job with an alignment is packed in cells of that size, so that every strategy keeps to the grid without knowing it.
import { turned } from '../geometry';
import type { PackItem, PackJob, PackResult } from './pack-job';
import { rulesInCells, sizeInCells } from './page-rules';

/** A fixed item that lies off the grid takes every cell that it touches. */
function itemInCells(item: PackItem, alignment: number): PackItem {
  const { fixed } = item;
  if (!fixed) return { ...item, ...sizeInCells(item, alignment) };
  const [x, y] = [Math.floor(fixed.x / alignment), Math.floor(fixed.y / alignment)];
  const { width, height } = turned(item, fixed.rotated);
  const reach = { width: fixed.x - x * alignment + width, height: fixed.y - y * alignment + height };
  return { ...item, ...turned(sizeInCells(reach, alignment), fixed.rotated), fixed: { ...fixed, x, y } };
}

export function jobInCells(job: PackJob, alignment: number): PackJob {
  const items = job.items.map((item) => itemInCells(item, alignment));
  return { ...job, items, rules: rulesInCells(job.rules) };
}

export function resultInPixels(result: PackResult, { items }: PackJob, alignment: number): PackResult {
  const placements = result.placements.map(
    (it, index) => items[index].fixed ?? (it && { ...it, x: it.x * alignment, y: it.y * alignment }),
  );
  return { ...result, placements };
}
