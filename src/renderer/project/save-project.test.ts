import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { columnCount, narrowed, placedCount, renameOnDisk, sheetIn } from '../testing/sheets';
import { TestWindow } from '../testing/test-window';

const OVERWRITE = ['Overwrite', 'Save As…'];
const RELOAD = ['Reload', 'Keep My Changes'];

/** A window that is saving the name "first": the file is about to be written, or written but not yet answered for. */
async function saving(at: 'request' | 'answer' = 'answer') {
  const window = await TestWindow.saved();
  const write = window.engine.hold('saveProject', at);
  window.rename('first', 'name');
  const saved = window.saver.save();
  await write.reached;
  return { window, write, saved };
}

describe('during a save', () => {
  test('an edit stays unsaved, and Undo returns to what was saved', async () => {
    const { window, write, saved } = await saving();
    window.rename('second');
    write.release();
    expect(await saved).toBe(true);
    expect([sheetIn(window.path).name, window.isModified]).toEqual(['first', true]);
    window.undo();
    expect(window.isModified).toBe(false);
  });

  test('an edit that merges into the step being saved stays unsaved', async () => {
    const { window, write, saved } = await saving();
    window.rename('second', 'name');
    write.release();
    await saved;
    expect(window.store.history.steps).toHaveLength(2);
    expect(window.isModified).toBe(true);
  });

  test('Undo leaves the sheet different from its file', async () => {
    const { window, write, saved } = await saving();
    window.undo();
    write.release();
    await saved;
    expect(window.isModified).toBe(true);
  });

  test('a second save waits, and does not take the first for an outside change', async () => {
    const { window, write, saved } = await saving();
    window.rename('second');
    const savedAgain = window.saver.save();
    write.release();
    expect(await Promise.all([saved, savedAgain])).toEqual([true, true]);
    expect([sheetIn(window.path).name, window.isModified, window.asked]).toEqual(['second', false, []]);
  });

  test('a project that replaces the sheet does not take over its file', async () => {
    const { window, write, saved } = await saving();
    await window.open('tiles', 2);
    write.release();
    await saved;
    expect([window.project.file.value, window.isModified]).toEqual([undefined, false]);
  });

  test('closing waits for the save, and then has nothing to ask', async () => {
    const { window, write } = await saving();
    const mayClose = window.saver.mayClose();
    write.release();
    expect([await mayClose, window.asked]).toEqual([true, []]);
  });

  test('closing asks about an edit that the save missed', async () => {
    const { window, write } = await saving();
    window.rename('second');
    const mayClose = window.saver.mayClose();
    write.release();
    await window.answer('Save');
    expect([await mayClose, sheetIn(window.path).name]).toEqual([true, 'second']);
  });
});

describe('a save that follows Save As at once', () => {
  test('goes to the new file, and leaves the old one alone', async () => {
    const window = await TestWindow.saved();
    const write = window.engine.hold('saveProject');
    window.pickSavePath.mockResolvedValue(window.copyPath);
    const savedAs = window.saver.saveAs();
    await write.reached;
    window.rename('edited');
    const saved = window.saver.save();
    write.release();
    await Promise.all([savedAs, saved]);
    expect([sheetIn(window.path).name, sheetIn(window.copyPath).name]).toEqual(['hero', 'edited']);
    expect(window.project.file.value.path).toBe(window.copyPath);
  });

  test('does not ask again where an untitled sheet goes', async () => {
    const window = new TestWindow();
    await window.open();
    expect(await Promise.all([window.saver.saveAs(), window.saver.save()])).toEqual([true, true]);
    expect(window.pickSavePath.mock.calls).toEqual([['hero.spritey']]);
  });
});

describe('a save while the sheet is settling', () => {
  async function settling() {
    const window = new TestWindow();
    const pack = window.engine.hold('pack');
    await window.open();
    const saved = window.saver.save();
    await pack.reached;
    return { window, pack, saved };
  }

  test('waits for the layout, and takes in an edit made meanwhile', async () => {
    const { window, saved } = await settling();
    expect(window.engine.count('saveProject')).toBe(0);
    window.store.edit('Narrow', narrowed);
    expect(await saved).toBe(true);
    const sheet = sheetIn(window.path);
    expect([placedCount(sheet), columnCount(sheet), window.isModified]).toEqual([4, 1, false]);
  });

  test('writes the sheet unarranged if arranging fails', async () => {
    const { window, pack, saved } = await settling();
    pack.fail('Out of memory');
    expect(await saved).toBe(true);
    const sheet = sheetIn(window.path);
    expect([sheet.sprites.length, placedCount(sheet)]).toEqual([4, 0]);
  });

  test('writes nothing if the sheet is closed meanwhile', async () => {
    const { window, saved } = await settling();
    window.store.close();
    expect([await saved, existsSync(window.path)]).toEqual([false, false]);
    expect(window.project.file.value).toBeUndefined();
  });
});

describe('a failed save', () => {
  test('says why and keeps the work unsaved, and the next save clears both', async () => {
    const { window, write, saved } = await saving('request');
    write.fail('The disk is full.');
    expect([await saved, window.isModified, window.shown]).toEqual([false, true, ['The disk is full.']]);
    expect([await window.saver.save(), window.isModified, window.shown]).toEqual([true, false, []]);
  });

  test('offers Save As', async () => {
    const { window, write, saved } = await saving('request');
    write.fail('The disk is full.');
    await saved;
    window.pickSavePath.mockResolvedValue(window.copyPath);
    await window.press('Save As…');
    expect([sheetIn(window.copyPath).name, window.isModified]).toEqual(['first', false]);
  });

  test('stays on show when the engine has died, whatever follows, and offers to save again', async () => {
    const { window, write, saved } = await saving('request');
    window.engine.restart();
    write.fail('The process is gone.');
    expect(await saved).toBe(false);
    // The new process watches the file afresh, which has it checked.
    await window.follower.check();
    for (const text of ['a', 'b', 'c']) window.messages.show({ kind: 'warning', text });
    expect(window.shown).toContain(
      'game.spritey was not saved, as the engine stopped. Your work is still here.',
    );
    await window.press('Save Again');
    expect([sheetIn(window.path).name, window.isModified]).toEqual(['first', false]);
    expect(window.shown.join()).not.toContain('not saved');
  });

  test('goes to the same new file when Save As is tried again', async () => {
    const window = await TestWindow.saved();
    window.pickSavePath.mockResolvedValue(window.copyPath);
    window.engine.failNext('saveProject', 'The disk is full.');
    await window.saver.saveAs();
    await window.press('Save Again');
    expect([window.project.file.value.path, window.pickSavePath.mock.calls.length]).toEqual([
      window.copyPath,
      1,
    ]);
  });

  test('keeps the window open', async () => {
    const window = await TestWindow.saved();
    window.rename('edited');
    window.engine.failNext('saveProject', 'The disk is full.');
    const mayClose = window.saver.mayClose();
    await window.answer('Save');
    expect(await mayClose).toBe(false);
  });
});

describe('when the file changes', () => {
  test('the window’s own write is no outside change, though it is heard before the save ends', async () => {
    const { window, write } = await saving();
    const { openings } = window.store;
    const checked = window.follower.check();
    write.release();
    await checked;
    expect([window.store.openings, window.asked, window.shown]).toEqual([openings, [], []]);
  });

  test.each([
    ['Overwrite', { file: 'first', asked: [OVERWRITE] }],
    ['Save As…', { file: 'theirs', asked: [OVERWRITE] }],
  ])('just before a save writes, one question is asked: %s', async (choice, expected) => {
    const { window, write, saved } = await saving('request');
    renameOnDisk(window.path, 'theirs');
    const checked = window.follower.check();
    window.pickSavePath.mockResolvedValue(window.copyPath);
    write.release();
    await window.answer(choice);
    await checked;
    expect({ file: sheetIn(window.path).name, asked: window.asked }).toEqual(expected);
    expect([await saved, window.store.sheet.name, window.isModified]).toEqual([true, 'first', false]);
  });

  test('just after a save has written, the change is reloaded', async () => {
    const { window, write } = await saving();
    renameOnDisk(window.path, 'theirs');
    const checked = window.follower.check();
    write.release();
    await checked;
    expect([window.store.sheet.name, window.isModified, window.asked]).toEqual(['theirs', false, []]);
  });

  test('a save that starts during the check waits for its question, and asks none of its own', async () => {
    const window = await TestWindow.saved();
    window.rename('mine');
    await window.settler.whenSettled();
    renameOnDisk(window.path, 'theirs');
    const stamp = window.engine.hold('stampProject');
    const checked = window.follower.check();
    await stamp.reached;
    const saved = window.saver.save();
    await window.scheduler.nextTurn();
    stamp.release();
    await window.answer('Keep My Changes');
    await checked;
    expect([await saved, sheetIn(window.path).name, window.asked]).toEqual([true, 'mine', [RELOAD]]);
  });

  test('Save As during the check does not end with the old file open again', async () => {
    const window = await TestWindow.saved();
    renameOnDisk(window.path, 'theirs');
    const stamp = window.engine.hold('stampProject');
    const checked = window.follower.check();
    await stamp.reached;
    window.pickSavePath.mockResolvedValue(window.copyPath);
    const saved = window.saver.saveAs();
    await window.scheduler.nextTurn();
    stamp.release();
    await Promise.all([checked, saved]);
    expect(window.project.file.value.path).toBe(window.copyPath);
    expect(sheetIn(window.copyPath).name).toBe(window.store.sheet.name);
  });

  test('an edit made while the file is being read is not lost unasked', async () => {
    const window = await TestWindow.saved();
    renameOnDisk(window.path, 'theirs');
    const reading = window.engine.hold('openProject');
    const checked = window.follower.check();
    await reading.reached;
    window.rename('mine');
    reading.release();
    await window.answer('Keep My Changes');
    await checked;
    expect(window.store.sheet.name).toBe('mine');
    window.undo();
    expect(window.isModified).toBe(true);
  });

  test.each([
    ['gone', (path: string) => rmSync(path), /no longer on disk/],
    ['damaged', (path: string) => writeFileSync(path, '{'), /cannot be read/],
  ])('the sheet counts as unsaved for as long as its file is %s', async (_, spoil, warning) => {
    const window = await TestWindow.saved();
    const text = readFileSync(window.path);
    spoil(window.path);
    await window.follower.check();
    expect([window.isModified, window.shown]).toEqual([true, [expect.stringMatching(warning)]]);

    writeFileSync(window.path, text);
    await window.follower.check();
    expect([window.isModified, window.shown]).toEqual([false, []]);
  });
});
