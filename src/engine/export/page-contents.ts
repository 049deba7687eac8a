import type { ExportFrame } from '../../core/formats/atlas';
import type { Rect } from '../../core/geometry';
import { sharedRectKey } from '../../core/layout/merged-sprites';
import { forEachOverlap } from '../../core/layout/overlaps';
import { shownPlacements } from '../../core/layout/shown-placements';
import { footprint, type Placement } from '../../core/model/placements';
import { spriteIndex } from '../../core/model/sprite-index';
import { InputError } from '../../core/notice';
import { spriteImages } from '../../core/sources/sprite-images';
import type { Drawing } from './compose';
import { sourceChanged, type Variant } from './variants';
import type { Expectation } from './verify';

export interface PageContents {
  readonly drawings: readonly Drawing[];
  readonly expectations: readonly Expectation[];
}

/** By position in `placements`: the rectangles of the others that share a pixel with it. */
function overlapsOf(placements: readonly Placement[]): Map<number, Rect[]> {
  const found = new Map<number, Rect[]>();
  const note = (position: number, other: number): void => {
    const rects = found.get(position) ?? [];
    rects.push(footprint(placements[other]));
    found.set(position, rects);
  };
  forEachOverlap(placements, (first, second) => {
    note(first, second);
    note(second, first);
  });
  return found;
}

/** What to draw for the frames of one page, and what each should then look like. */
export async function pageContents(
  { draft: { sheet, table }, engine }: Variant,
  frames: readonly ExportFrame[],
  signal?: AbortSignal,
): Promise<PageContents> {
  const indexOf = spriteIndex(sheet);
  const images = spriteImages(sheet, table);
  const shown = shownPlacements(sheet, table);
  const entries = frames
    .flatMap((frame) => {
      const index = indexOf.get(frame.id) ?? -1;
      const [facts, placement] = [images[index], shown[index]];
      return facts && placement ? { index, frame, facts, placement } : [];
    })
    // Going down the page keeps the rows at hand in the processor's cache.
    .sort((a, b) => a.frame.y - b.frame.y || a.frame.x - b.frame.x || a.index - b.index);
  const pixels = await engine.loadPixels(
    entries.map(({ facts }) => facts.hash),
    { signal },
  );
  const overlaps = overlapsOf(entries.map(({ placement }) => placement));

  const drawings: Drawing[] = [];
  const firstSharers = new Map<string, number>();
  const expectations = entries.map(({ index, frame, facts, placement }, position): Expectation => {
    const sprite = sheet.sprites[index];
    const source = pixels.get(facts.hash);
    if (!source) throw new InputError([sourceChanged(sprite.source)]);
    const shared = sharedRectKey(placement);
    const first = (shared === undefined ? undefined : firstSharers.get(shared)) ?? position;
    if (shared !== undefined) firstSharers.set(shared, first);
    const covered = overlaps.get(first) ?? [];
    if (first === position) {
      drawings.push({
        x: frame.x,
        y: frame.y,
        rotation: frame.rotation,
        pixels: source,
        layer: covered.length > 0 ? index : undefined,
      });
    }
    return { sprite, frameName: frame.name, facts, source, covered };
  });
  return { drawings, expectations };
}
