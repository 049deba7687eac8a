import { turned, type Size } from '../geometry';
import { extentOf, type Box, type BoxRect, type Pages } from './box';
import type { PackItem, PageRules, Placement } from './pack-job';
import { gapOf, largestPage, legalSideDown, legalSideUp, legalSizeUp, marginOf } from './page-rules';
import type { Steps, WorkMeter } from './work-meter';

/**
 * Converts between items on pages and boxes in bins. A bin is the room that a page has for boxes: the
 * page without its border, plus one padding, since the last box in a row or column needs none.
 *
 *     │ border │ item │ padding │ item │ border │    page
 *              │      box       │      box       │   bin
 */
export class PageSpace {
  /** The bin of the largest page that the rules allow. */
  readonly maxBin: Size;
  /** A page's side minus the side of its bin. */
  private readonly rim: number;

  constructor(readonly rules: PageRules) {
    this.rim = 2 * rules.border - rules.padding;
    this.maxBin = this.binOf(largestPage(rules));
  }

  boxOf(item: PackItem, index: number, rotated: boolean, canRotate: boolean): Box {
    const grown = gapOf(this.rules);
    const { width, height } = turned(item, rotated);
    const { row, group, subgroup } = item;
    return { width: width + grown, height: height + grown, canRotate, row, group, subgroup, index };
  }

  rectOf(item: PackItem, index: number, placement: Placement): BoxRect {
    const inset = marginOf(this.rules);
    const box = this.boxOf(item, index, placement.rotated, false);
    return { x: placement.x - inset, y: placement.y - inset, width: box.width, height: box.height, box };
  }

  placementOf(placed: BoxRect, item: PackItem, page: number): Placement {
    const inset = marginOf(this.rules);
    const rotated = placed.width - placed.height !== item.width - item.height;
    return { x: placed.x + inset, y: placed.y + inset, page, rotated };
  }

  /** How far the rectangles reach from the origin, cut to `maxBin`, since fixed boxes may lie beyond it. */
  reachOf(placed: readonly BoxRect[]): Size {
    const { width, height } = extentOf(placed);
    return { width: Math.min(width, this.maxBin.width), height: Math.min(height, this.maxBin.height) };
  }

  /** The smallest legal page whose bin holds `extent`. Pages of a fixed size are compared as if cropped to it. */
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

  /** Rounds the side of a bin up until its page has a legal side. */
  sideUp(side: number): number {
    return legalSideUp(side + this.rim, this.rules) - this.rim;
  }

  /** Given one legal side of a bin, the longest other side that keeps its page under `pageArea`; 0 for none. */
  sideBelow(side: number, pageArea: number): number {
    const pageSide = side + this.rim;
    const most = Math.ceil(pageArea / pageSide) - 1;
    if (this.rules.square) return most >= pageSide ? side : 0;
    const legal = most < 1 ? 0 : legalSideDown(most, this.rules);
    return legal === 0 ? 0 : legal - this.rim;
  }
}

/** A job converted to boxes. Each of `boxes` fits an empty `maxBin` without being rotated. */
export interface SheetTask {
  readonly boxes: readonly Box[];
  readonly fixed: Pages;
  readonly space: PageSpace;
  readonly meter: WorkMeter;
  /** The budget of the search, for all pages together. */
  readonly steps: number;
}

/** Places every free box. The result leaves out the fixed ones. */
export type Arranger = (task: SheetTask) => Steps<Pages>;
