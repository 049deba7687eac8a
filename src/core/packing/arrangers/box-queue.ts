import { areaOf } from '../../geometry';
import { withoutPlaced, type Box, type PlacedBox } from '../box';
import { spread } from '../search/random';
import { byArea } from '../search/size-orders';

/** A page chooses among at least this many boxes and this many pages' worth. More would make many pages quadratic. */
const LEAST_CHOICE = 400;
const PAGES_OF_CHOICE = 3;

/** The boxes that still need a page. Each page is offered a fair sample of their sizes. */
export class BoxQueue {
  area: number;
  private offered: Box[] = [];
  private readonly waiting: Box[];

  constructor(
    boxes: readonly Box[],
    private readonly binArea: number,
  ) {
    this.area = areaOf(boxes);
    const needsSample = boxes.length > LEAST_CHOICE && this.area > PAGES_OF_CHOICE * binArea;
    this.waiting = needsSample ? dealt(boxes) : boxes.toReversed();
  }

  /** All that are left, when those could fit on one page. */
  offer(): readonly Box[] {
    let area = areaOf(this.offered);
    while (this.offered.length < LEAST_CHOICE || area <= PAGES_OF_CHOICE * this.binArea) {
      const box = this.waiting.pop();
      if (!box) break;
      this.offered.push(box);
      area += box.width * box.height;
    }
    return this.offered;
  }

  remove(placed: readonly PlacedBox[]): void {
    const before = areaOf(this.offered);
    this.offered = withoutPlaced(this.offered, placed);
    this.area -= before - areaOf(this.offered);
  }
}

/** In an order of which every stretch has all sizes in proportion. */
function dealt(boxes: readonly Box[]): Box[] {
  return boxes
    .toSorted(byArea)
    .map((box, rank) => ({ box, turn: spread(rank) }))
    .sort((a, b) => b.turn - a.turn)
    .map(({ box }) => box);
}
