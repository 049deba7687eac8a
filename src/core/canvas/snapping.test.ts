import { describe, expect, it } from 'vitest';
import { DEFAULT_PACKING } from '../model/packing-settings';
import { rect } from '../testing/rect';
import { resizedPage } from './page-handles';
import { snap } from './snapping';

const TARGETS = { sprites: [rect(100, 100, 40)], gap: 2, reach: 6 };

describe('snapping', () => {
  it('keeps the gap on every side of a sprite', () => {
    expect(snap(rect(145, 113, 10), TARGETS).by).toEqual({ x: -3, y: 0 });
    expect(snap(rect(92, 113, 10), TARGETS).by).toEqual({ x: -4, y: 0 });
    expect(snap(rect(113, 138, 10), TARGETS).by).toEqual({ x: 0, y: 4 });
    expect(snap(rect(113, 85, 10), TARGETS).by).toEqual({ x: 0, y: 3 });
  });

  it('lines up edges and gives a guide along both sprites', () => {
    expect(snap(rect(200, 103, 20), TARGETS)).toEqual({
      by: { x: 0, y: -3 },
      guides: [{ from: { x: 100, y: 100 }, to: { x: 220, y: 100 } }],
    });
  });

  it('prefers keeping the gap to a nearer edge that would make an overlap', () => {
    const sprites = [rect(100, 100, 40), rect(139, 300, 40)];
    expect(snap(rect(138, 113, 10), { ...TARGETS, sprites }).by.x).toBe(4);
  });

  it('leaves alone what is out of reach, and does not abut a sprite that is far to the side', () => {
    expect(snap(rect(149, 113, 10), TARGETS)).toEqual({ by: { x: 0, y: 0 }, guides: [] });
    expect(snap(rect(145, 300, 10), TARGETS).by).toEqual({ x: 0, y: 0 });
  });

  it('stops short of the edges of the page by the margin', () => {
    const page = { width: 256, height: 256, margin: 3 };
    expect(snap(rect(-1, 240, 10), { ...TARGETS, page }).by).toEqual({ x: 4, y: 3 });
  });

  it('uses the grid on an axis where no edge is in reach, but not on a locked one', () => {
    expect(snap(rect(145, 115, 10), { ...TARGETS, grid: 16 }).by).toEqual({ x: -3, y: -3 });
    expect(snap(rect(145, 115, 10), { ...TARGETS, grid: 16 }, 'y').by).toEqual({ x: -3, y: 0 });
  });
});

describe('resizing a page by a handle', () => {
  const resize = (handle: 'right' | 'bottom' | 'corner', x: number, y: number, packing = {}) =>
    Object.values(
      resizedPage({ width: 256, height: 256 }, handle, { x, y }, { ...DEFAULT_PACKING, ...packing }),
    );

  it('changes only the sides of that handle', () => {
    expect(resize('right', 300.4, 9)).toEqual([300, 256]);
    expect(resize('bottom', 9, 99.6)).toEqual([256, 100]);
  });

  it('goes to the nearest size that the constraints and the limits allow', () => {
    expect(resize('corner', 400, 180, { powerOfTwo: true })).toEqual([512, 128]);
    expect(resize('right', 101, 0, { square: true, multipleOf: 4 })).toEqual([100, 100]);
    expect(resize('corner', -40, 1e6, { border: 4, extrude: 1 })).toEqual([11, 16_384]);
  });
});
