import { expect, it } from 'vitest';
import { DEFAULT_PACKING } from '../model/packing-settings';
import { placementsOf } from '../model/placed-sprites';
import { createSheet, spriteLabel } from '../model/sheet';
import { cellsOf } from '../slicing/testing/sheets';
import { addSlices } from './add-slices';

const slicing = {
  source: '/art/hero.png',
  frame: { key: '', width: 66, height: 12 },
  rects: cellsOf(11, 1, 6, 12),
};

it('keeps slices in place on an empty sheet, which takes the size of the image', () => {
  const { sheet, select } = addSlices(createSheet(), slicing, 'keep');
  expect(sheet).toMatchObject({ width: 66, height: 12, autoArrange: false, packing: { trim: false } });
  expect(placementsOf(sheet)).toMatchObject(slicing.rects.map((rect) => ({ ...rect, page: 0 })));
  expect([sheet.sprites[0], sheet.sprites[10]].map(spriteLabel)).toEqual(['hero/hero_00', 'hero/hero_10']);
  expect(select).toHaveLength(11);
});

it('gives them a page of their own in a sheet with sprites, which only grows, and legally', () => {
  const empty = createSheet({ packing: { ...DEFAULT_PACKING, powerOfTwo: true } });
  const first = addSlices(
    empty,
    { ...slicing, frame: { key: '', width: 8, height: 32 }, rects: cellsOf(1, 1, 8, 8) },
    'keep',
  ).sheet;
  const { sheet } = addSlices({ ...first, packing: empty.packing }, slicing, 'keep');
  expect(sheet).toMatchObject({ width: 128, height: 32, packing: { trim: true } });
  expect(placementsOf(sheet).map((placement) => placement?.page)).toEqual([0, ...Array(11).fill(1)]);
  expect(sheet.sprites.slice(1).every((sprite) => sprite.untrimmed)).toBe(true);
});

it('leaves repacked slices to the packer', () => {
  const colorKey = { r: 255, g: 0, b: 255, a: 255 };
  const { sheet } = addSlices(createSheet(), { ...slicing, colorKey }, 'repack');
  expect(sheet).toMatchObject({ width: 2048, autoArrange: true, layoutState: 'pending' });
  expect(sheet.sprites[1].region).toEqual({ x: 6, y: 0, width: 6, height: 12, rotation: 'none', colorKey });
});
