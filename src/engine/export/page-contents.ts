import type { ExportFrame } from '../../core/formats/atlas';
import type { Rect } from '../../core/geometry';
import { footprint, type Placement } from '../../core/model/placements';
import { InputError } from '../../core/notice';
import { forEachCollision } from '../../core/pages/collisions';
import type { DrawnPiece } from './compose';
import { sourceChanged, type Variant } from './variants';
import type { Expectation } from './verify';

export interface PageContents {
  readonly pieces: readonly DrawnPiece[];
  readonly expectations: readonly Expectation[];
}

/** The rectangles of the others that share a pixel with each sprite. */
function overlapsOf<Item extends { readonly placement: Placement }>(
  items: readonly Item[],
): Map<Item, Rect[]> {
  const found = new Map<Item, Rect[]>();
  const note = (item: Item, other: Item): void => {
    const rects = found.get(item) ?? [];
    rects.push(footprint(other.placement));
    found.set(item, rects);
  };
  forEachCollision(items, 0, (first, second) => {
    note(first, second);
    note(second, first);
  });
  return found;
}

/** What to draw for the frames of one page, and what each should then look like. */
export async function pageContents(
  { resolved, engine }: Variant,
  frames: readonly ExportFrame[],
  signal?: AbortSignal,
): Promise<PageContents> {
  const entries = frames
    .flatMap((frame) => {
      const found = resolved.byId(frame.id);
      if (!found?.image || !found.placement) return [];
      const { sprite, index, image: facts, placement, mergeGroup } = found;
      return { sprite, index, frame, facts, placement, mergeGroup };
    })
    // Going down the page keeps the rows at hand in the processor's cache.
    .sort((a, b) => a.frame.y - b.frame.y || a.frame.x - b.frame.x || a.index - b.index);
  const pixels = await engine.loadPixels(
    entries.map(({ facts }) => facts.hash),
    { signal },
  );
  const overlaps = overlapsOf(entries);

  const pieces: DrawnPiece[] = [];
  const firstSharers = new Map<string | undefined, (typeof entries)[number]>();
  const expectations = entries.map((entry): Expectation => {
    const { sprite, index, frame, facts, mergeGroup } = entry;
    const source = pixels.get(facts.hash);
    if (!source) throw new InputError([sourceChanged(sprite.source)]);
    const first = firstSharers.get(mergeGroup) ?? entry;
    if (mergeGroup !== undefined) firstSharers.set(mergeGroup, first);
    const covered = overlaps.get(first) ?? [];
    if (first === entry) {
      pieces.push({
        x: frame.x,
        y: frame.y,
        rotation: frame.rotation,
        pixels: source,
        layer: covered.length > 0 ? index : undefined,
      });
    }
    return { sprite, frameName: frame.name, facts, source, covered };
  });
  return { pieces, expectations };
}
