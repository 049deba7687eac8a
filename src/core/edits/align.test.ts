import { describe, expect, it } from 'vitest';
import { DEFAULT_PACKING } from '../model/packing-settings';
import { placedSprites, placementsOf } from '../model/placed-sprites';
import { placementsFrom, type Placement } from '../model/placements';
import { createSheet, type Sheet } from '../model/sheet';
import { crowdedAmong } from '../pages/collisions';
import { newDraft } from '../resolve/draft';
import { resolve } from '../resolve/resolved-sheet';
import { alignSprites, distributeSprites } from './align';
import { moveToPage } from './move-to-page';
import { setPinned } from './place-sprites';

/** Sprites a, b, c and so on, placed by hand on pages of 100×100. */
function sheetOf(places: Partial<Placement>[], settings: Partial<Sheet> = {}): Sheet {
  const usual = { x: 0, y: 0, width: 10, height: 10, page: 0, rotated: false, merged: false };
  return {
    ...createSheet({ width: 100, height: 100, autoArrange: false, ...settings }),
    sprites: [...'abcdef'.slice(0, places.length)].map((id) => ({
      id,
      source: id,
      frame: '',
      className: 'c',
      subclass: id,
    })),
    placements: placementsFrom(places.map((place) => ({ ...usual, ...place }))),
  };
}

const all = (sheet: Sheet, key: keyof Placement) => placementsOf(sheet).map((placement) => placement?.[key]);

describe('aligning', () => {
  const sheet = sheetOf([{ x: 10 }, { x: 40, height: 30, rotated: true }, { x: 90 }]);

  it('stays on the grid of Same layout, and so does distributing', () => {
    const packing = { ...DEFAULT_PACKING, alignment: 4 };
    const resolved = resolve(newDraft(sheetOf([{ x: 0 }, { x: 12, width: 15 }, { x: 80 }], { packing })));
    expect(all(alignSprites(resolved, 'ab', 'x', 1), 'x')).toEqual([16, 12, 80]);
    expect(all(distributeSprites(resolved, 'abc', 'x'), 'x')).toEqual([0, 36, 80]);
  });

  it('lines up edges or centres within the selection, by what each sprite covers', () => {
    const xs = (at: number) => all(alignSprites(resolve(newDraft(sheet)), 'ab', 'x', at), 'x');
    expect([xs(0), xs(0.5), xs(1)]).toEqual([
      [10, 10, 90],
      [35, 25, 90],
      [60, 40, 90],
    ]);
  });

  it('lines up a lone sprite, or merged duplicates, with the inside of the border', () => {
    const merged = sheetOf([{ merged: true }, { merged: true }], {
      packing: { ...DEFAULT_PACKING, border: 4, extrude: 1 },
    });
    expect(all(alignSprites(resolve(newDraft(merged)), 'a', 'y', 1), 'y')).toEqual([85, 85]);
  });

  it('moves nothing that auto-arrange places', () => {
    const arranged = { ...sheet, autoArrange: true };
    expect(alignSprites(resolve(newDraft(arranged)), 'abc', 'x', 0)).toBe(arranged);
  });

  it('distributes with equal gaps between the first and the last', () => {
    const uneven = sheetOf([{ y: 90 }, { y: 3 }, { y: 15, height: 30 }, { y: 70, height: 5 }]);
    expect(all(distributeSprites(resolve(newDraft(uneven)), 'abcd', 'y'), 'y')).toEqual([90, 3, 27, 71]);
    expect(distributeSprites(resolve(newDraft(uneven)), 'ab', 'y')).toBe(uneven);
  });
});

describe('moving to another page', () => {
  const sheet = sheetOf([{ x: 50, y: 60 }, { x: 20, y: 20 }, { x: 80 }, { page: 1, width: 40, height: 40 }]);

  it('keeps a position that is free there', () => {
    expect(placementsOf(moveToPage(resolve(newDraft(sheet)), 'a', 1))[0]).toMatchObject({
      page: 1,
      x: 50,
      y: 60,
    });
    expect(all(moveToPage(resolve(newDraft(sheet)), 'b', 2), 'page')).toEqual([0, 2, 0, 1]);
  });

  it('finds a gap rather than cover a sprite', () => {
    const moved = moveToPage(resolve(newDraft(sheet)), 'b', 1);
    expect(placementsOf(moved).slice(1)).toMatchObject([{ page: 1 }, { page: 0 }, { page: 1, x: 0, y: 0 }]);
    expect(crowdedAmong(placedSprites(moved), 0)).toEqual([]);
  });

  it('refuses when there is no room, unless auto-arrange can make some for a pin', () => {
    const full = sheetOf([{}, { x: 50 }, { page: 1, width: 95, height: 95 }]);
    expect(() => moveToPage(resolve(newDraft(full)), 'a', 1)).toThrow('Page 2 has no room for 1 sprite');
    const moved = moveToPage(resolve(newDraft(setPinned({ ...full, autoArrange: true }, 'a', true))), 'a', 1);
    expect([all(moved, 'page')[0], moved.layoutState]).toEqual([1, 'pending']);
  });
});
