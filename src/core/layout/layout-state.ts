import type { Sheet } from '../model/sheet';

/** Arrange Now: recalculates every position but the pins, whatever the options say. */
export function arrangeNow(sheet: Sheet): Sheet {
  return sheet.layoutState === 'pending' || sheet.sprites.length === 0
    ? sheet
    : { ...sheet, layoutState: 'pending' };
}

/** Follows an edit of the sprites with a new layout, unless the options hold them still. */
export function reflow(sheet: Sheet): Sheet {
  return sheet.autoArrange && !sheet.packing.keepPositions ? arrangeNow(sheet) : sheet;
}

/** For an edit that must move nothing although the layout would now come out differently. */
export function markOutdated(sheet: Sheet): Sheet {
  return sheet.autoArrange && sheet.layoutState === 'current' ? { ...sheet, layoutState: 'outdated' } : sheet;
}

export function layoutGoesByName({ packing }: Sheet): boolean {
  return packing.layout !== 'compact' || packing.keepClassesTogether;
}
