import { existsSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { sheetIn } from '../testing/sheets';
import { TestWindow } from '../testing/test-window';
import { keepBackup } from './backup';

afterEach(() => void vi.useRealTimers());

async function backedUpWindow() {
  const window = await TestWindow.saved();
  const { engine } = window;
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  keepBackup(window.project, engine, window.messages);
  /** The name of the sheet in the backup, once the timers that are set have fired and the engine has answered. */
  const backup = async () => {
    await engine.idle();
    await window.scheduler.nextTurn();
    vi.runAllTimers();
    await engine.idle();
    await window.scheduler.nextTurn();
    return existsSync(engine.backupPath) ? sheetIn(engine.backupPath).name : undefined;
  };
  /** Makes an edit, and holds its backup before it is written. */
  const startBackup = async (name: string) => {
    const write = engine.hold('backUp', 'request');
    window.rename(name);
    vi.runAllTimers();
    await write.reached;
    return write;
  };
  return { window, backup, startBackup };
}

test('steady editing does not put the backup off', async () => {
  const { window, backup } = await backedUpWindow();
  for (const name of ['a', 'b', 'c']) {
    expect(window.engine.count('backUp')).toBe(0);
    window.rename(name);
    vi.advanceTimersByTime(200);
  }
  expect(window.engine.count('backUp')).toBe(1);
  expect(await backup()).toBe('c');
});

test('an edit during a backup is in the next one', async () => {
  const { window, backup, startBackup } = await backedUpWindow();
  const write = await startBackup('first');
  window.rename('second');
  write.release();
  expect(await backup()).toBe('second');
});

test('a backup that is under way when a save starts is removed after it', async () => {
  const { window, backup, startBackup } = await backedUpWindow();
  const write = await startBackup('edited');
  const saved = window.saver.save();
  write.release();
  await saved;
  expect(existsSync(window.engine.backupPath)).toBe(true);
  expect(await backup()).toBeUndefined();
});

test('an edit that a save missed keeps its backup, which then belongs to the file as saved', async () => {
  const { window, backup } = await backedUpWindow();
  const write = window.engine.hold('saveProject');
  window.rename('saved');
  const saved = window.saver.save();
  await write.reached;
  window.rename('missed');
  vi.runAllTimers();
  write.release();
  await saved;
  expect(await backup()).toBe('missed');
  expect((await window.engine.call('restoreBackup', undefined)).file).toEqual(window.project.file.value);
});

test('an edit just after a save is backed up, not removed with the old backup', async () => {
  const { window, backup } = await backedUpWindow();
  window.rename('saved');
  expect(await backup()).toBe('saved');
  await window.saver.save();
  window.rename('later');
  expect(await backup()).toBe('later');
});

test('a backup that is under way when the sheet closes is removed after it', async () => {
  const { window, backup, startBackup } = await backedUpWindow();
  const write = await startBackup('edited');
  window.store.close();
  write.release();
  await window.engine.idle();
  expect(existsSync(window.engine.backupPath)).toBe(true);
  expect(await backup()).toBeUndefined();
});

test('a failed backup warns once, and is tried again until it is written', async () => {
  const { window, backup } = await backedUpWindow();
  const show = vi.spyOn(window.messages, 'show');
  window.engine.failNext('backUp', 'The disk is full.');
  window.engine.failNext('backUp', 'The disk is full.');
  window.rename('edited');
  expect([await backup(), await backup()]).toEqual([undefined, undefined]);
  expect(window.shown).toEqual([expect.stringMatching(/could not be backed up.*The disk is full/)]);
  expect(show).toHaveBeenCalledTimes(1);

  expect(await backup()).toBe('edited');
  expect(window.shown).toEqual([]);
});

test('a backup that dies with the engine is written again without a warning', async () => {
  const { window, backup, startBackup } = await backedUpWindow();
  const show = vi.spyOn(window.messages, 'show');
  const write = await startBackup('edited');
  window.engine.restart();
  write.fail('The dead process never writes this.');
  expect(await backup()).toBe('edited');
  expect(show).not.toHaveBeenCalled();
});
