import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { contains, overlaps } from '../geometry';
import { rect } from '../testing/rect';
import * as viewports from './viewport';

const SCREEN = { width: 800, height: 600 };
const whole = (min: number, max: number) => fc.integer({ min, max });
const anyViewport = fc.record({
  x: whole(-9000, 9000),
  y: whole(-9000, 9000),
  zoom: whole(4, 800).map((it) => it / 100),
});
const anyRect = fc.record({
  x: whole(-50, 2000),
  y: whole(-50, 2000),
  width: whole(1, 70),
  height: whole(1, 70),
});
const ALL = rect(0, 0, SCREEN.width, SCREEN.height);

describe('the viewport', () => {
  it('keeps the held point under the pointer when it zooms', () => {
    const property = fc.property(anyViewport, anyViewport, (before, { zoom }) => {
      const at = { x: 311, y: 97 };
      const held = viewports.toSheet(before, at);
      const shown = viewports.toScreen(viewports.zoomedAbout(zoom, held, at), held);
      expect(Math.max(Math.abs(shown.x - at.x), Math.abs(shown.y - at.y))).toBeLessThanOrEqual(1);
    });
    fc.assert(property, { seed: 1 });
  });

  it('steps through whole zooms above 100% and stops at the ends', () => {
    const { steppedZoom, ZOOM_RANGE } = viewports;
    expect([0.7, 1, 1.99, 3, 64].map((zoom) => steppedZoom(zoom, 1))).toEqual([1, 2, 3, 4, 64]);
    expect([2.5, 2, 0.5, ZOOM_RANGE.min].map((zoom) => steppedZoom(zoom, -1))).toEqual([
      2,
      1,
      1 / 3,
      ZOOM_RANGE.min,
    ]);
  });

  it('fits at a whole zoom when it enlarges, and exactly when it reduces', () => {
    expect(viewports.fitted(rect(0, 0, 200), SCREEN, 20, 16)).toEqual({ zoom: 2, x: 200, y: 100 });
    expect(viewports.fitted(rect(0, 0, 2240), SCREEN, 20, 16)).toEqual({ zoom: 0.25, x: 120, y: 20 });
    expect(viewports.fitted(rect(10, 10, 2), SCREEN, 20, 16).zoom).toBe(16);
  });

  it('starts on the whole page, unless the sprites fill little of it', () => {
    const page = { width: 2240, height: 2240 };
    const first = (sprites?: ReturnType<typeof rect>) => viewports.firstView(page, sprites, SCREEN, 20, 4);
    expect(first().zoom).toBe(0.25);
    expect(first(rect(0, 0, 1900)).zoom).toBe(0.25);
    expect(first(rect(0, 0, 2240, 4480)).zoom, 'with those that stick out').toBe(0.125);
    expect(first(rect(0, 0, 64))).toEqual({ zoom: 4, x: 20, y: 20 });
  });

  it('shows all the sprites at first, wherever they lie', () => {
    const property = fc.property(anyRect, (sprites) => {
      const first = viewports.firstView({ width: 2100, height: 2100 }, sprites, SCREEN, 20, 4);
      expect(contains(ALL, viewports.rectToScreen(first, sprites))).toBe(true);
    });
    fc.assert(property, { seed: 2 });
  });

  it('reveals a rectangle without zooming, and stays still once it shows', () => {
    const property = fc.property(anyViewport, anyRect, (before, area) => {
      const after = viewports.revealing(before, area, SCREEN, 40);
      expect(after.zoom).toBe(before.zoom);
      expect(contains(ALL, viewports.rectToScreen(after, area))).toBe(true);
      expect(viewports.revealing(after, area, SCREEN, 40)).toBe(after);
    });
    fc.assert(property, { seed: 3 });
  });

  it('never lets the page leave the screen', () => {
    const page = rect(0, 0, 512);
    const property = fc.property(anyViewport, (wanted) => {
      const kept = viewports.keptInSight(wanted, page, SCREEN, 40);
      expect(overlaps(ALL, viewports.rectToScreen(kept, page))).toBe(true);
    });
    fc.assert(property, { seed: 4 });
  });
});
