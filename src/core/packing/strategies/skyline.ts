import type { Contest } from '../contest';
import { SIZE_ORDERS } from '../size-orders';
import { placeAt, type PlacedBox } from '../box';
import type { Strategy } from './strategy';

/** Fills the lowest gap of a skyline with the first box that fits it. */
export const skyline: Strategy = {
  weight: ({ fixed }) => (fixed.length > 0 ? 0 : 4),

  *search(contest: Contest): Iterable<number> {
    const sorted = contest.boxes.toSorted(SIZE_ORDERS[0]);
    for (let trial = 0; ; trial++) {
      const frame = contest.frame(trial);
      yield 1;
      if (!frame) continue;
      const waiting = [...sorted];
      const line = [{ x: 0, y: 0, width: frame.width }];
      const placed: PlacedBox[] = [];
      while (waiting.length > 0) {
        const at = line.reduce((low, gap, index) => (gap.y < line[low].y ? index : low), 0);
        const gap = line[at];
        const next = waiting.findIndex((box) => box.width <= gap.width && gap.y + box.height <= frame.height);
        if (next >= 0) {
          const [box] = waiting.splice(next, 1);
          placed.push(placeAt(box, gap.x, gap.y));
          const rest = { x: gap.x + box.width, y: gap.y, width: gap.width - box.width };
          line.splice(
            at,
            1,
            { x: gap.x, y: gap.y + box.height, width: box.width },
            ...(rest.width ? [rest] : []),
          );
        } else if (line.length === 1) break;
        else gap.y = Math.min(line[at - 1]?.y ?? Infinity, line[at + 1]?.y ?? Infinity);
        for (let index = line.length - 1; index > 0; index--) {
          if (line[index].y === line[index - 1].y) line[index - 1].width += line.splice(index, 1)[0].width;
        }
      }
      contest.enterLayout(frame, placed);
      yield sorted.length * 10;
    }
  },
};
