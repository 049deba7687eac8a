import type { Size } from '../../geometry';
import { placeAt, type Box, type Pages, type PlacedBox } from '../box';
import { arrangeInOrder } from './in-order';
import type { SheetTask } from '../sheet-task';
import type { Steps } from '../work-meter';

/**
 * Equal cells in natural order, passing over every cell that a fixed box touches. With `columns` 0
 * it chooses, except that `keepsColumns` holds on to those of a grid that is already there.
 */
export function* arrangeGrid(task: SheetTask, columns: number, keepsColumns: boolean): Steps<Pages> {
  const { bin } = task.space;
  const cell = cellOf([...task.boxes, ...[...task.fixed.values()].flat()], bin);
  const fixed = new Map(
    [...task.fixed].map(([page, all]) => [page, all.map((one) => cellsUnder(one, cell))]),
  );
  const boxes = task.boxes.map((box): Box => ({ ...box, ...cell, canRotate: false, row: 0 }));
  const most = Math.floor(bin.width / cell.width);
  const reach = task.space.reachOf(fixed.get(0) ?? []);
  const kept = keepsColumns && reach.height > cell.height ? Math.floor(reach.width / cell.width) : 0;
  const chosen = Math.min(most, columns || kept);
  const widths = chosen ? [] : columnChoices(most, boxes.length, cell).map((count) => count * cell.width);
  const cells = yield* arrangeInOrder({ ...task, boxes, fixed }, (chosen || most) * cell.width, widths);
  const own = new Map(task.boxes.map((box) => [box.index, box]));
  const inCell = ({ box, x, y }: PlacedBox): PlacedBox => placeAt(own.get(box.index) ?? box, x, y);
  return new Map([...cells].map(([page, placed]) => [page, placed.map(inCell)]));
}

function cellOf(sizes: readonly Size[], bin: Size): Size {
  let width = 1;
  let height = 1;
  for (const size of sizes) {
    if (size.width > bin.width || size.height > bin.height) continue;
    width = Math.max(width, size.width);
    height = Math.max(height, size.height);
  }
  return { width, height };
}

function cellsUnder(placed: PlacedBox, cell: Size): PlacedBox {
  const x = Math.floor(placed.x / cell.width) * cell.width;
  const y = Math.floor(placed.y / cell.height) * cell.height;
  const width = Math.ceil((placed.x + placed.width - x) / cell.width) * cell.width;
  const height = Math.ceil((placed.y + placed.height - y) / cell.height) * cell.height;
  return { x, y, width, height, box: placed.box };
}

/** Those nearest a square page first, so that they win a tie and are tried before the steps run out. */
function columnChoices(most: number, count: number, cell: Size): number[] {
  const square = Math.sqrt((count * cell.height) / cell.width);
  const choices = Array.from({ length: most }, (_, index) => index + 1);
  return choices.sort((a, b) => Math.abs(a - square) - Math.abs(b - square));
}
