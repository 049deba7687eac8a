import type { EditResult } from '../edits/edit';
import type { Rect } from '../geometry';
import type { Sheet } from '../model/sheet';
import { stemOf } from '../names/default-names';
import { keyingOf, type Keying } from '../slicing/color-key';
import type { SourceFrame } from '../sources/source-table';
import { addRegions, type Arrangement, type RegionSprite } from './add-regions';

export interface Slicing extends Keying {
  readonly source: string;
  readonly frame: SourceFrame;
  /** In the order in which they are numbered. */
  readonly rects: readonly Rect[];
}

/** The slices of hero.png are hero/hero_00, hero/hero_01 and so on. */
export function slicedSprites({ source, frame, rects, ...keying }: Slicing): RegionSprite['sprite'][] {
  const stem = stemOf(source);
  const digits = String(rects.length - 1).length;
  return rects.map(({ x, y, width, height }, index) => ({
    source,
    frame: frame.key,
    region: { x, y, width, height, rotation: 'none', ...keyingOf(keying) },
    className: stem,
    subclass: `${stem}_${String(index).padStart(digits, '0')}`,
  }));
}

export function addSlices(sheet: Sheet, slicing: Slicing, arrangement: Arrangement): Required<EditResult> {
  const wanted = slicedSprites(slicing).map((sprite) => ({ sprite, page: 0 }));
  return addRegions(sheet, wanted, [slicing.frame], arrangement);
}
