import { extentOf, type PlacedBox } from '../box';
import { MOST_OBLONG } from './contest';
import type { PageSpace } from '../page-space';

/** A better shape is not worth more growth than this. */
const MOST_GROWTH = 1.1;

/**
 * Two equal squares make a page that is over 2:1 by their padding alone. Moving the outermost box out
 * by a pixel or two mends that. The page must have no fixed boxes.
 */
export function widened(placed: readonly PlacedBox[], space: PageSpace): readonly PlacedBox[] {
  const extent = extentOf(placed);
  const page = space.pageOf(extent);
  const [axis, short, long] =
    page.width < page.height ? (['x', 'width', 'height'] as const) : (['y', 'height', 'width'] as const);
  const wanted = space.binOf({ ...page, [short]: Math.ceil(page[long] / MOST_OBLONG) });
  const isAffordable = space.pageOf(wanted)[short] <= page[short] * MOST_GROWTH;
  if (!isAffordable || wanted[short] > space.bin[short]) return placed;
  const outermost = placed.findLastIndex((one) => one[axis] + one[short] === extent[short]);
  return placed.with(outermost, { ...placed[outermost], [axis]: wanted[short] - placed[outermost][short] });
}
