import { expect, test } from 'vitest';
import { placeSprites, setPinned } from '../../core/edits/place-sprites';
import { changeSettings, type SettingsChange } from '../../core/edits/sheet-settings';
import { costOf, crampedIds, displacedIds } from '../../core/layout/settings-effect';
import { placementsOf } from '../../core/model/placed-sprites';
import { findProblems } from '../../core/problems/find-problems';
import { TestWindow } from '../testing/test-window';
import { LiveSettings } from './live-settings';

/** Four sprites of 16 px on a page of 128. */
async function opened(change: SettingsChange = {}) {
  const window = new TestWindow();
  const { store, settler } = window;
  await window.open();
  await settler.whenSettled();
  store.edit('Set up', (sheet) => changeSettings(sheet, change));
  await settler.whenSettled();
  const form = new LiveSettings(store);
  form.start();
  const type = async (field: 'width' | 'height' | 'padding', ...texts: string[]) => {
    for (const text of texts) {
      form.type({ [field]: text });
      await settler.whenSettled();
    }
  };
  return { window, store, settler, form, type };
}

test('each digit changes the sheet, and they are one undo step that acts as the last value alone', async () => {
  const { window, store, form, type } = await opened({ packing: { keepPositions: true } });
  const [start, { position }] = [store.sheet, store.history];
  await type('width', '2', '20');
  expect(store.sheet.width).toBe(20);
  expect(placementsOf(store.sheet)).not.toEqual(placementsOf(start));
  await type('width', '200');
  expect(placementsOf(store.sheet)).toEqual(placementsOf(start));
  form.finish();
  await type('width', '300');
  expect(store.history.position).toBe(position + 2);
  window.undo();
  expect(form.field('width', '').value).toBe('200');
  window.undo();
  expect(store.sheet).toBe(start);
});

test('Escape restores the sheet and leaves no step, and does nothing once the value is finished', async () => {
  const { store, form, type } = await opened();
  const { sheet, history } = store;
  await type('padding', '9');
  expect(form.revert()).toBe(true);
  expect(store.sheet).toBe(sheet);
  expect(store.history.steps).toEqual(history.steps);
  await type('padding', '5');
  form.finish();
  expect(form.revert()).toBe(false);
  expect(store.sheet.packing.padding).toBe(5);
});

test('a wrong value has its fault and leaves none of its digits, until another field mends it', async () => {
  const { store, form, type } = await opened({ packing: { square: true } });
  const { sheet } = store;
  await type('padding', '99', '9999');
  expect(form.field('padding', '').error).toBe('Enter a whole number from 0 to 1024.');
  expect(store.sheet).toBe(sheet);
  form.revert();
  await type('width', '64');
  form.finish();
  expect([...form.faults.values()]).toEqual([expect.stringContaining('breaks the page constraints')]);
  expect(store.sheet).toBe(sheet);
  await type('height', '64');
  expect(store.sheet).toMatchObject({ width: 64, height: 64 });
});

test('a wrong value is dropped when something else edits the sheet', async () => {
  const { window, form, type } = await opened();
  await type('width', 'wide');
  window.rename('other');
  expect([form.faults.size, form.field('width', '').value]).toEqual([0, '128']);
});

test('the cost is compared with the sheet before the typing, and with none after another edit', async () => {
  const { window, store, form, type } = await opened({ height: 16 });
  expect(form.before).toBeUndefined();
  await type('width', '4', '40');
  expect(costOf(form.before)).toEqual({ pages: 1, bytes: 128 * 16 * 4 });
  expect(costOf(store.sheet)).toEqual({ pages: 2, bytes: 2 * 40 * 16 * 4 });
  window.rename('other');
  expect(form.before).toBeUndefined();
});

test('sprites that were placed by hand stay, and those that a smaller page cuts off are counted', async () => {
  const { store, form, type } = await opened({ autoArrange: false });
  const [{ id }] = store.sprites;
  store.edit('Move', (sheet) => placeSprites(sheet, [id], () => ({ x: 100 })));
  await type('width', '64');
  expect(displacedIds(form.before, store.sheet)).toEqual([]);
  expect(crampedIds(findProblems(store.resolved, []))).toEqual([id]);
});

test('kept positions that a setting changes are counted, and a pin stays', async () => {
  const { store, settler, form, type } = await opened({ packing: { keepPositions: true } });
  const [pin, ...others] = store.sprites.map(({ id }) => id);
  store.edit('Pin', (sheet) => placeSprites(setPinned(sheet, [pin], true), [pin], () => ({ x: 0, y: 0 })));
  await settler.whenSettled();
  await type('padding', '30');
  expect(displacedIds(form.before, store.sheet)).toEqual(others);
});
