import { expect, test } from 'vitest';
import { rect } from '../testing/rect';
import { moveOnGrid } from './grid-moves';
import { snap } from './snapping';

const ON = { x: 8, y: 8 };
const OFF = { x: 9, y: -1 };

test('a drag ends on the nearest grid point, and anywhere without a grid', () => {
  expect(moveOnGrid([ON], { x: 5, y: -7 }, 4, 'drag')).toEqual({ x: 4, y: -8 });
  expect(moveOnGrid([OFF], { x: 4, y: 4 }, 4, 'drag')).toEqual({ x: 3, y: 5 });
  expect(moveOnGrid([ON, OFF], { x: 5, y: 5 }, 4, 'drag')).toEqual({ x: 4, y: 4 });
  expect(moveOnGrid([ON], { x: 5, y: -7 }, undefined, 'drag')).toEqual({ x: 5, y: -7 });
});

test('a nudge goes on to the next line, along its own axis', () => {
  expect(moveOnGrid([ON], { x: 1, y: 0 }, 4, 'nudge')).toEqual({ x: 4, y: 0 });
  expect(moveOnGrid([ON], { x: 0, y: -10 }, 4, 'nudge')).toEqual({ x: 0, y: -12 });
  expect(moveOnGrid([OFF], { x: -1, y: 0 }, 4, 'nudge')).toEqual({ x: -1, y: 0 });
});

test('snapping keeps the gap between whole cells', () => {
  const targets = { sprites: [rect(100, 100, 41)], gap: 4, reach: 6, alignment: 4 };
  expect(snap(rect(145, 116, 9), targets).by.x).toBe(3);
  expect(snap(rect(87, 116, 9), targets).by.x).toBe(-3);
});
