import { turned, type Size } from '../geometry';
import { extentOf, type Box, type PlacedBox } from './box';
import type { PackItem, PageRules, Spot } from './pack-job';
import { gapOf, largestPage, legalSideDown, legalSideUp, legalSizeUp, marginOf } from './page-rules';

/** Converts between items on pages and boxes in a bin, which has no border, padding or extrusion. */
export class PageSpace {
  /** The room for boxes on the largest page. */
  readonly bin: Size;
  /** A page's side less the side of its bin. */
  private readonly rim: number;

  constructor(readonly rules: PageRules) {
    this.rim = 2 * rules.border - rules.padding;
    this.bin = this.binOf(largestPage(rules));
  }

  boxOf(item: PackItem, index: number, isTurned: boolean, canRotate: boolean): Box {
    const grown = gapOf(this.rules);
    const { width, height } = turned(item, isTurned);
    const { row, group, subgroup } = item;
    return { width: width + grown, height: height + grown, canRotate, row, group, subgroup, index };
  }

  placedAt(item: PackItem, index: number, spot: Spot): PlacedBox {
    const inset = marginOf(this.rules);
    const box = this.boxOf(item, index, spot.rotated, false);
    return { x: spot.x - inset, y: spot.y - inset, width: box.width, height: box.height, box };
  }

  spotOf(placed: PlacedBox, item: PackItem, page: number): Spot {
    const inset = marginOf(this.rules);
    const rotated = placed.width - placed.height !== item.width - item.height;
    return { x: placed.x + inset, y: placed.y + inset, page, rotated };
  }

  /** The part of the bin that these reach; fixed boxes may lie beyond it. */
  reachOf(placed: readonly PlacedBox[]): Size {
    const { width, height } = extentOf(placed);
    return { width: Math.min(width, this.bin.width), height: Math.min(height, this.bin.height) };
  }

  /** The smallest legal page for this much of the bin: on a page of fixed size, what cropping leaves. */
  pageOf(extent: Size): Size {
    return legalSizeUp({ width: extent.width + this.rim, height: extent.height + this.rim }, this.rules);
  }

  pageAreaOf(extent: Size): number {
    const page = this.pageOf(extent);
    return page.width * page.height;
  }

  binOf(page: Size): Size {
    return { width: page.width - this.rim, height: page.height - this.rim };
  }

  /** The bin's side on the smallest legal page that offers at least `side`. */
  sideUp(side: number): number {
    return legalSideUp(side + this.rim, this.rules) - this.rim;
  }

  /** The longest other side of a bin with this legal side whose page covers less than `pageArea`; 0 for none. */
  sideBelow(side: number, pageArea: number): number {
    const pageSide = side + this.rim;
    const most = Math.ceil(pageArea / pageSide) - 1;
    if (this.rules.square) return most >= pageSide ? side : 0;
    const legal = most < 1 ? 0 : legalSideDown(most, this.rules);
    return legal === 0 ? 0 : legal - this.rim;
  }
}
