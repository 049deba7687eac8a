import type { Size } from '../geometry';
import type { PageRules } from './pack-job';

type SideRules = Pick<PageRules, 'powerOfTwo' | 'multipleOf'>;
export type SizeRules = SideRules & Pick<PageRules, 'square'>;

/** The distance between the pixels of two sprites: the padding and both extrusions. */
export function gapOf({ padding, extrude }: Pick<PageRules, 'padding' | 'extrude'>): number {
  return padding + 2 * extrude;
}

/** The distance between a page's edge and the pixels of a sprite. */
export function marginOf({ border, extrude }: Pick<PageRules, 'border' | 'extrude'>): number {
  return border + extrude;
}

export function isPowerOfTwo(value: number): boolean {
  return value > 0 && (value & (value - 1)) === 0;
}

/** The smallest legal side of at least `side`; Infinity when no power of two is such a multiple. */
export function legalSideUp(side: number, { powerOfTwo, multipleOf }: SideRules): number {
  const multiple = Math.ceil(Math.max(1, side) / multipleOf) * multipleOf;
  if (!powerOfTwo) return multiple;
  if (!isPowerOfTwo(multipleOf)) return Infinity;
  return multiple <= 1 ? 1 : 2 ** (32 - Math.clz32(multiple - 1));
}

/** The largest legal side of at most `side`; 0 when there is none. */
export function legalSideDown(side: number, { powerOfTwo, multipleOf }: SideRules): number {
  if (!powerOfTwo) return Math.floor(side / multipleOf) * multipleOf;
  const power = 2 ** (31 - Math.clz32(side));
  return power % multipleOf === 0 ? power : 0;
}

/** The smallest size that holds `size` and meets the constraints, whatever the page's limit. */
export function legalSizeUp(size: Size, rules: SizeRules): Size {
  const width = legalSideUp(rules.square ? Math.max(size.width, size.height) : size.width, rules);
  return { width, height: rules.square ? width : legalSideUp(size.height, rules) };
}

/** The largest page that the rules allow. */
export function largestPage(rules: Size & SizeRules): Size {
  const width = legalSideDown(rules.square ? Math.min(rules.width, rules.height) : rules.width, rules);
  return { width, height: rules.square ? width : legalSideDown(rules.height, rules) };
}

/** The size of a page whose sprites' own pixels reach `extent` from its top-left corner. */
export function pageSizeFor(extent: Size, rules: PageRules): Size {
  const largest = largestPage(rules);
  if (!rules.shrinkToFit) return largest;
  const margin = marginOf(rules);
  const size = legalSizeUp({ width: extent.width + margin, height: extent.height + margin }, rules);
  return { width: Math.min(size.width, largest.width), height: Math.min(size.height, largest.height) };
}

export function fitsPage(size: Size, canRotate: boolean, rules: PageRules): boolean {
  const page = largestPage(rules);
  const margin = 2 * marginOf(rules);
  const width = page.width - margin;
  const height = page.height - margin;
  return (
    (size.width <= width && size.height <= height) ||
    (canRotate && size.height <= width && size.width <= height)
  );
}
