import { expect, test } from 'vitest';
import { NO_BORDERS } from './borders';
import { dataFaults, dataOf, hasData, resolveData, scaleData, storeData } from './sprite-data';

const at = (x: number) => ({ pivot: { x, y: 0 } });
const borders = { left: 4, top: 2, right: 4, bottom: 2 };

test.each([
  ['user', { user: at(1), source: at(2), rules: [at(3), at(4)] }, 1],
  ['source', { user: {}, source: at(2), rules: [at(3), at(4)] }, 2],
  ['rule', { user: {}, source: {}, rules: [at(3), at(4), {}] }, 4],
])('the value of the %s counts when nothing before it has one', (origin, layers, x) => {
  expect(resolveData(layers)).toEqual({ data: at(x), origins: { pivot: origin } });
});

test('each kind finds its own origin', () => {
  expect(resolveData({ user: at(1), source: undefined, rules: [{ ...at(2), borders }] })).toEqual({
    data: { ...at(1), borders },
    origins: { pivot: 'user', borders: 'rule' },
  });
});

test('four zeros take away the borders of a file or a rule, and are saved', () => {
  const user = { borders: NO_BORDERS };
  expect(resolveData({ user, source: { borders }, rules: [{ borders }] })).toEqual({
    data: {},
    origins: { borders: 'user' },
  });
  expect([hasData(user), hasData({}), storeData(user)]).toEqual([true, false, user]);
});

test('the data of a larger value leaves the rest behind', () => {
  const frame = { name: 'a', ...at(1), borders };
  expect(dataOf(frame)).toEqual({ ...at(1), borders });
});

test('a scale variant keeps the pivot, scales the borders and leaves a pixel to stretch', () => {
  const data = { ...at(0.5), borders };
  expect(scaleData(data, 2, { width: 20, height: 20 })).toEqual({
    ...at(0.5),
    borders: { left: 8, top: 4, right: 8, bottom: 4 },
  });
  expect(scaleData(data, 0.5, { width: 4, height: 9 }).borders).toEqual({
    left: 2,
    top: 1,
    right: 1,
    bottom: 1,
  });
});

test('a fault names its kind', () => {
  expect(dataFaults({ ...at(0.5), borders }, { width: 8, height: 4 })).toEqual([]);
  expect(dataFaults({ ...at(0.5), borders }, { width: 7, height: 4 })).toEqual([
    { key: 'borders', cause: expect.stringContaining('wider than the image, 7 px') },
  ]);
});
