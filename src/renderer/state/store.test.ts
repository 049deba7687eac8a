import { describe, expect, test } from 'vitest';
import { placeSprites, setPinned } from '../../core/edits/place-sprites';
import { changeSettings } from '../../core/edits/sheet-settings';
import { placementsOf } from '../../core/model/placed-sprites';
import { TestWindow } from '../testing/test-window';

/** Saved, with Keep positions on and a pinned sprite that is not at the left edge. */
async function withPin() {
  const window = await TestWindow.saved();
  const { store, settler } = window;
  const { id } = store.resolved.sprites.find(({ placement }) => placement.x > 0).sprite;
  store.edit('Pin', (sheet) =>
    setPinned(changeSettings(sheet, { packing: { keepPositions: true } }), [id], true),
  );
  await window.saver.save();
  const type = async (...values: number[]) => {
    for (const x of values) {
      store.edit('Move', (sheet) => placeSprites(sheet, [id], () => ({ x })), 'x');
      await settler.whenSettled();
    }
    return placementsOf(store.sheet);
  };
  return { window, store, type, start: store.resolved.byId(id).placement.x };
}

describe('a run of edits to one value', () => {
  test('ends as if the last value had been set at once, in one undo step', async () => {
    const [typed, pasted] = [await withPin(), await withPin()];
    const steps = typed.store.history.steps.length;
    expect(await typed.type(1, 10, 100)).toEqual(await pasted.type(100));
    expect(typed.store.history.steps).toHaveLength(steps + 1);
  });

  test('leaves nothing to undo or save if it ends at the old value', async () => {
    const { window, store, type, start } = await withPin();
    const before = store.sheet;
    await type(1, start);
    expect([store.sheet, window.isModified]).toEqual([before, false]);
  });

  test('is taken back whole, and Redo is as it was', async () => {
    const { window, store, type } = await withPin();
    window.rename('undone');
    window.undo();
    const { steps, position } = store.history;
    await type(1, 10);
    expect(store.takeBack('x')).toBe(true);
    expect([store.history.steps, store.history.position, window.isModified]).toEqual([
      steps,
      position,
      false,
    ]);
  });

  test('is over after another edit', async () => {
    const { window, store, type } = await withPin();
    const moved = await type(100);
    window.rename('later');
    expect([store.takeBack('x'), store.sheet.name, placementsOf(store.sheet)]).toEqual([
      false,
      'later',
      moved,
    ]);
  });
});
