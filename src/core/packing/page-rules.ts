import type { Size } from '../geometry';
import type { PageRules } from './pack-job';

type SideRules = Pick<PageRules, 'powerOfTwo' | 'multipleOf'>;
export type SizeRules = SideRules & Pick<PageRules, 'square' | 'alignment'>;

export function upToGrid(length: number, alignment: number = 1): number {
  return Math.ceil(length / alignment) * alignment;
}

export function sizeInCells({ width, height }: Size, alignment: number): Size {
  return { width: Math.ceil(width / alignment), height: Math.ceil(height / alignment) };
}

function sizeInPixels({ width, height }: Size, alignment: number): Size {
  return { width: width * alignment, height: height * alignment };
}

/** The rules for a page that is counted in the cells of its grid. A fitted page then keeps `multipleOf` when it is scaled. */
export function rulesInCells({ alignment = 1, ...rules }: PageRules): PageRules {
  const { width, height } = largestPage({ ...rules, alignment });
  return {
    ...rules,
    ...(!rules.shrinkToFit && { powerOfTwo: false, multipleOf: 1 }),
    width: Math.floor(width / alignment),
    height: Math.floor(height / alignment),
    padding: Math.ceil(rules.padding / alignment),
    border: Math.ceil(rules.border / alignment),
    extrude: Math.ceil(rules.extrude / alignment),
  };
}

/** The distance between the pixels of two sprites: the padding and both extrusions. */
export function gapOf({
  padding,
  extrude,
  alignment,
}: Pick<PageRules, 'padding' | 'extrude' | 'alignment'>): number {
  return upToGrid(padding, alignment) + 2 * upToGrid(extrude, alignment);
}

/** The distance between a page's edge and the pixels of a sprite. */
export function marginOf({
  border,
  extrude,
  alignment,
}: Pick<PageRules, 'border' | 'extrude' | 'alignment'>): number {
  return upToGrid(border, alignment) + upToGrid(extrude, alignment);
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
  const { alignment = 1 } = rules;
  if (alignment > 1)
    return sizeInPixels(legalSizeUp(sizeInCells(size, alignment), { ...rules, alignment: 1 }), alignment);
  const width = legalSideUp(rules.square ? Math.max(size.width, size.height) : size.width, rules);
  return { width, height: rules.square ? width : legalSideUp(size.height, rules) };
}

/** The largest page that the rules allow. A size that the user has fixed stays, on the grid or not. */
export function largestPage(rules: Size & SizeRules & { readonly shrinkToFit?: boolean }): Size {
  const { alignment = 1 } = rules;
  if (alignment > 1 && rules.shrinkToFit) {
    const cells = {
      width: Math.floor(rules.width / alignment),
      height: Math.floor(rules.height / alignment),
    };
    return sizeInPixels(largestPage({ ...rules, ...cells, alignment: 1 }), alignment);
  }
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
  const { alignment = 1 } = rules;
  const width = page.width - (page.width % alignment) - margin;
  const height = page.height - (page.height % alignment) - margin;
  return (
    (size.width <= width && size.height <= height) ||
    (canRotate && size.height <= width && size.width <= height)
  );
}
