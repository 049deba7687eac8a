import { effect } from '@preact/signals-core';
import { describe, expect, test } from 'vitest';
import { deferred } from '../testing/held-engine';
import { columnCount, narrowed, placedCount } from '../testing/sheets';
import { TestWindow, until } from '../testing/test-window';

const GAVE_UP = /^Spritey has stopped reading and arranging/;

/** A window whose first layout has been worked out, but has not reached it yet. */
async function packing() {
  const window = new TestWindow();
  const pack = window.engine.hold('pack');
  await window.open();
  return { window, pack, task: await pack.reached };
}

async function givenUp() {
  const window = new TestWindow();
  for (const attempt of [1, 2, 3]) window.engine.failNext('pack', `Failure ${attempt}`);
  await window.open();
  await until(() => window.shown.includes('Failure 3'));
  await window.scheduler.nextTurn();
  return window;
}

test('a sheet is arranged in the background, with no undo step and nothing to save', async () => {
  const { window, pack } = await packing();
  expect(window.settler.isSettled).toBe(false);
  expect(window.tasks.running.map(({ label }) => label)).toEqual(['Arranging']);

  pack.release();
  await until(() => window.settler.isSettled);
  expect(placedCount(window.store.sheet)).toBe(4);
  expect(window.settler.lastSettled.sheet).toBe(window.store.sheet);
  expect(window.store.history.steps).toHaveLength(1);
  expect(window.isModified).toBe(false);
  expect(window.tasks.running).toEqual([]);
});

describe('when the engine fails', () => {
  test('the failure is shown and rejects whoever waits, and the work is tried again unasked', async () => {
    const { window, pack } = await packing();
    const waiting = window.settler.whenSettled();
    pack.fail('Out of memory');
    await expect(waiting).rejects.toThrow('Out of memory');

    await until(() => window.settler.isSettled);
    expect(window.shown).toEqual(['Out of memory']);
    expect(placedCount(window.store.sheet)).toBe(4);
  });

  test('the third failure in a row ends the retries, even after an edit, until Try Again', async () => {
    const window = await givenUp();
    window.rename('edited');
    expect(window.scheduler.afterNextPaint).toHaveBeenCalledTimes(3);
    expect(window.engine.count('pack')).toBe(3);

    const [tryAgain] = window.messages.list.find(({ text }) => GAVE_UP.test(text)).actions;
    expect(tryAgain.label).toBe('Try Again');
    await tryAgain.run();
    await until(() => window.settler.isSettled);
    expect(placedCount(window.store.sheet)).toBe(4);
  });

  test('a success starts the count of failures afresh', async () => {
    const window = new TestWindow();
    const failTwice = () => [1, 2].forEach(() => window.engine.failNext('pack', 'Failure'));
    failTwice();
    await window.open();
    await until(() => window.settler.isSettled);

    failTwice();
    window.store.edit('Narrow', narrowed);
    await until(() => window.settler.isSettled || window.shown.length > 1);
    expect(window.shown).toEqual(['Failure']);
    expect(window.engine.count('pack')).toBe(6);
  });

  test('another project is settled though the one before was given up', async () => {
    const window = await givenUp();
    await window.open('tiles', 2);
    expect(window.scheduler.afterNextPaint).toHaveBeenCalledTimes(4);
    await until(() => window.settler.isSettled);
    expect(placedCount(window.store.sheet)).toBe(2);
  });
});

describe('when the engine restarts', () => {
  test('a pack that was under way is done again, after the files are read again', async () => {
    const { window } = await packing();
    window.engine.calls.length = 0;
    window.engine.restart();
    await until(() => window.settler.isSettled);
    expect(window.engine.calls.map(({ verb }) => verb)).toEqual(['list', 'read', 'pack']);
    expect(window.shown).toEqual(['The engine stopped.']);
    expect(placedCount(window.store.sheet)).toBe(4);
  });

  test('a settled sheet has its files read again, and keeps its layout', async () => {
    const window = await TestWindow.saved();
    const { sheet } = window.store;
    window.engine.restart();
    expect(window.settler.isSettled).toBe(false);
    await until(() => window.settler.isSettled);
    expect(window.engine.calls.map(({ verb }) => verb)).toEqual(['list', 'read']);
    expect(window.store.sheet).toBe(sheet);
  });
});

describe('during a pack', () => {
  test('an edit that needs the same layout is kept, and so is the pack', async () => {
    const { window, pack, task } = await packing();
    window.rename('edited');
    await window.scheduler.nextTurn();
    expect(task.signal.aborted).toBe(false);

    pack.release();
    const { sheet } = await window.settler.whenSettled();
    expect([sheet.name, placedCount(sheet)]).toEqual(['edited', 4]);
    expect(window.engine.count('pack')).toBe(1);
  });

  test('an edit that needs another layout cancels the pack, without a message', async () => {
    const { window, task } = await packing();
    window.store.edit('Narrow', narrowed);
    await window.scheduler.nextTurn();
    expect(task.signal.aborted).toBe(true);

    const { sheet } = await window.settler.whenSettled();
    expect([placedCount(sheet), columnCount(sheet)]).toEqual([4, 1]);
    expect(window.shown).toEqual([]);
  });

  test('a stale layout that arrives before it can be cancelled is never shown', async () => {
    const { window, pack, task } = await packing();
    const layouts = new Set<number>();
    effect(() => void (placedCount(window.store.sheet) > 0 && layouts.add(columnCount(window.store.sheet))));
    window.scheduler.nextTurn.mockReturnValueOnce(deferred().promise);
    window.store.edit('Narrow', narrowed);
    pack.release();

    await window.settler.whenSettled();
    expect(task.signal.aborted).toBe(false);
    expect(window.engine.count('pack')).toBe(2);
    expect([...layouts]).toEqual([1]);
  });

  test('Undo cancels the pack and keeps the earlier layout, and Redo packs again', async () => {
    const window = await TestWindow.saved();
    const { sheet } = window.store;
    const pack = window.engine.hold('pack');
    window.store.edit('Narrow', narrowed);
    const task = await pack.reached;
    window.undo();
    await window.scheduler.nextTurn();
    expect(task.signal.aborted).toBe(true);
    pack.release();
    expect((await window.settler.whenSettled()).sheet).toBe(sheet);
    expect(columnCount(sheet)).toBeGreaterThan(1);

    window.store.jumpTo(1);
    expect(columnCount((await window.settler.whenSettled()).sheet)).toBe(1);
    expect(window.engine.count('pack')).toBe(2);
  });

  test('Stop ends the search, and its layout is used', async () => {
    const window = new TestWindow();
    const pack = window.engine.hold('pack', 'request');
    await window.open();
    const task = await pack.reached;
    window.tasks.running[0].end();
    expect([task.stop.aborted, task.signal.aborted]).toEqual([true, false]);

    pack.release();
    expect(placedCount((await window.settler.whenSettled()).sheet)).toBe(4);
    expect(window.engine.count('pack')).toBe(1);
  });

  test('closing the sheet cancels the pack and releases whoever waits', async () => {
    const { window, task } = await packing();
    const waiting = window.settler.whenSettled();
    window.store.close();
    await waiting;
    expect(task.signal.aborted).toBe(true);
    expect([window.store.isOpen, window.shown, window.tasks.running]).toEqual([false, [], []]);
  });
});

describe('when the project is replaced', () => {
  test('the pack of the old one is cancelled, and the new one is arranged', async () => {
    const { window, task } = await packing();
    await window.open('tiles', 2);
    expect(task.signal.aborted).toBe(true);

    const { sheet } = await window.settler.whenSettled();
    expect([sheet.name, placedCount(sheet)]).toEqual(['tiles', 2]);
    expect(window.shown).toEqual([]);
  });

  test('files that were read for the old one do not enter the new one’s table', async () => {
    const window = await TestWindow.saved();
    const read = window.engine.hold('read');
    window.engine.restart();
    await read.reached;
    // The answer arrives, and the settler gives way before it takes the answer in.
    const [givingWay, turn] = [deferred(), deferred()];
    window.scheduler.nextTurn.mockImplementationOnce(() => (givingWay.resolve(), turn.promise));
    read.release();
    await givingWay.promise;

    await window.open('tiles', 1);
    expect(window.settler.lastSettled).toBeUndefined();
    turn.resolve();
    const { table } = await window.settler.whenSettled();
    expect([...table.sources.keys()]).toEqual([`${window.root}/tiles/tiles0.png`]);
  });
});
