import { describe, expect, it } from 'vitest';
import { overlaps } from '../geometry';
import { mergeGroupOf } from '../model/placements';
import { seededRandom } from '../random';
import { piecesOnPage } from '../resolve/pieces';
import { rect } from '../testing/rect';
import { byDrawingOrder, PageScene } from './page-scene';
import { imagePointOnPage, untrimmedRect } from './piece-geometry';
import { piece } from './testing/pieces';

describe('a page scene', () => {
  it('has one piece for merged duplicates, turned footprints, and nothing of other pages', () => {
    const at = (x: number, more = {}) => ({
      ...rect(x, 0, 8, 4),
      page: 0,
      rotated: false,
      merged: false,
      ...more,
    });
    const image = { width: 8, height: 4, box: rect(0, 0, 8, 4), hash: 'h' };
    const placements = [
      at(0, { merged: true }),
      at(20, { rotated: true }),
      at(0, { merged: true }),
      at(0, { page: 1 }),
      undefined,
    ];
    const sprites = placements.map((placement, index) => {
      return { index, placement, image: index < 2 ? undefined : image, mergeGroup: mergeGroupOf(placement) };
    });
    expect(piecesOnPage(sprites, 0)).toEqual([
      { ...rect(0, 0, 8, 4), page: 0, members: [0, 2], rotated: false, hash: 'h' },
      { ...rect(20, 0, 4, 8), page: 0, members: [1], rotated: true, hash: undefined },
    ]);
  });

  it('finds each piece that touches an area once, however large the area', () => {
    const below = seededRandom(5);
    const somewhere = () => rect(below(2000) - 500, below(2000) - 500, 1 + below(900), 1 + below(600));
    const pieces = Array.from({ length: 200 }, (_, index) => piece(index, somewhere()));
    const scene = new PageScene(pieces);
    for (let round = 0; round < 300; round++) {
      const area = somewhere();
      expect(scene.within(area).sort(byDrawingOrder)).toEqual(pieces.filter((it) => overlaps(it, area)));
    }
  });

  it('hits the topmost piece, looking through one that is clear at that point', () => {
    const [under, over] = [piece(0, rect(0, 0, 10)), piece(1, rect(5, 5, 10))];
    const scene = new PageScene([over, under]);
    expect(scene.at({ x: 7, y: 7 }, () => true)).toBe(over);
    expect(scene.at({ x: 7, y: 7 }, (it) => it === under)).toBe(under);
    expect(scene.at({ x: 7, y: 7 }, () => false)).toBe(over);
    expect(scene.at({ x: 15, y: 7 }, () => true)).toBeUndefined();
  });

  it('steps to the neighbour that is straight ahead', () => {
    const [from, diagonal, ahead] = [
      piece(0, rect(0, 0, 10)),
      piece(1, rect(12, 12, 10)),
      piece(2, rect(30, 0, 10)),
    ];
    const scene = new PageScene([from, diagonal, ahead]);
    expect(scene.neighbour(from, { x: 1, y: 0 })).toBe(ahead);
    expect(scene.neighbour(from, { x: 0, y: 1 })).toBe(diagonal);
    expect(scene.neighbour(from, { x: -1, y: 0 })).toBeUndefined();
  });

  it('puts the trim box and the pivot of a rotated sprite where a clockwise turn takes them', () => {
    const image = { width: 20, height: 10, box: rect(2, 1, 8, 4), hash: 'h' };
    expect(untrimmedRect(piece(0, rect(100, 50, 8, 4)), image)).toEqual(rect(98, 49, 20, 10));
    const turned = piece(0, rect(100, 50, 4, 8), true);
    expect(untrimmedRect(turned, image)).toEqual(rect(95, 48, 10, 20));
    expect(imagePointOnPage(turned, image, { x: 2, y: 1 })).toEqual({ x: 104, y: 50 });
  });
});
