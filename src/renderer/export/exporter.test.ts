import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { writeOutputs } from '../../engine/files/write-outputs';
import { pattern, writeFiles } from '../../engine/testing/pictures';
import { labelOf } from '../state/tasks';
import { deferred } from '../testing/held-engine';
import { narrowed } from '../testing/sheets';
import { TestWindow, until } from '../testing/test-window';

const THEIRS = '{ "name": "my-game" }';

/** Its two targets write sheet0 and sheet1, as PNG and JSON, into a folder that holds these files. */
async function exportingOver(files: Parameters<typeof writeFiles>[1]) {
  const window = await TestWindow.saved();
  window.setTargets({}, {});
  const out = writeFiles(`${window.root}/out`, files);
  return { window, out, textOf: (name: string) => readFileSync(`${out}/${name}`, 'utf8') };
}

describe('files that are not Spritey’s', () => {
  const FILES = { 'sheet0.json': THEIRS, 'sheet1.json': THEIRS };

  test('are all named in a question, and a no writes nothing', async () => {
    const { window, out, textOf } = await exportingOver(FILES);
    const outcome = window.exporter.run();
    await window.answer(undefined);
    expect(window.lastQuestion.details).toEqual([`${out}/sheet0.json`, `${out}/sheet1.json`]);
    expect([await outcome, textOf('sheet0.json'), existsSync(`${out}/sheet0.png`)]).toEqual([
      'cancelled',
      THEIRS,
      false,
    ]);
  });

  test('are replaced on a yes, which holds for that export alone', async () => {
    const { window, out, textOf } = await exportingOver(FILES);
    const outcome = window.exporter.run();
    await window.answer('Replace');
    expect([await outcome, textOf('sheet1.json')]).toEqual(['done', expect.stringContaining('"frames"')]);
    writeFiles(out, { 'sheet2.json': THEIRS });
    window.setTargets({}, {}, {});
    const next = window.exporter.run();
    await window.answer(undefined);
    expect([await next, textOf('sheet2.json')]).toEqual(['cancelled', THEIRS]);
  });

  test('stop Export on Change with an error, which asks only when its button is pressed', async () => {
    const { window, textOf } = await exportingOver(FILES);
    expect(await window.exporter.run({ unasked: true })).toBe('failed');
    expect([window.asked, textOf('sheet0.json')]).toEqual([[], THEIRS]);
    expect(window.shown).toEqual([expect.stringMatching(/^Nothing was exported.*sheet0\.json/)]);
    await Promise.all([window.press('Replace…'), window.answer('Replace')]);
    expect(textOf('sheet0.json')).toContain('"frames"');
  });
});

test('an engine’s file that cannot be merged is named in the same question as a foreign one', async () => {
  const { window, out, textOf } = await exportingOver({ 'sheet1.json': THEIRS });
  window.setTargets({ format: 'tiled' });
  await window.exporter.run();
  writeFiles(out, { 'sheet0.tsx': textOf('sheet0.tsx').replace('</tileset>', '<tile') });
  window.setTargets({ format: 'tiled' }, {});
  const outcome = window.exporter.run();
  await window.answer('Replace');
  expect(window.lastQuestion.details).toEqual([expect.stringContaining('sheet0.tsx'), `${out}/sheet1.json`]);
  expect([await outcome, textOf('sheet0.tsx')]).toEqual(['done', expect.stringContaining('</tileset>')]);
});

test('the note on another tool’s image outlasts edits and later exports', async () => {
  const { window } = await exportingOver({ 'sheet0.png': pattern(5, 5) });
  expect(await window.exporter.run({ unasked: true })).toBe('done');
  window.rename('edited');
  await window.exporter.run();
  expect(window.shown).toEqual([expect.stringMatching(/sheet0\.png.*replaced/), 'Exported 2 atlases.']);
});

test('Cancel ends an export that is still waiting for the sheet to be arranged', async () => {
  const { window, out } = await exportingOver({ 'notes.txt': 'mine' });
  const pack = window.engine.hold('pack');
  window.store.edit('Narrow', narrowed);
  const outcome = window.exporter.run();
  await pack.reached;
  window.tasks.running.find(({ label }) => label === 'Exporting').end();
  expect(await outcome).toBe('cancelled');
  pack.release();
  await window.settler.whenSettled();
  await window.engine.idle();
  expect([window.engine.count('export'), existsSync(`${out}/sheet0.png`)]).toEqual([0, false]);
});

test('a lossy export shows its error figure', async () => {
  const window = await TestWindow.saved();
  window.setTargets({ image: 'webp', quality: 50 });
  await window.exporter.run();
  expect(window.shown).toEqual([expect.stringMatching(/error \d+\.\d+ of 255/)]);
});

test('an export says that it waits for another, and can be cancelled or go on after it', async () => {
  const { window, out } = await exportingOver({ 'notes.txt': 'mine' });
  const [begun, finish] = [deferred(), deferred()];
  async function* slowFiles() {
    yield { folder: out, base: 'sheet0', name: 'sheet0.txt', data: 'other' };
    begun.resolve();
    await finish.promise;
  }
  const other = writeOutputs(slowFiles(), { outputs: [{ folder: out, name: 'sheet0' }], sources: new Set() });
  await begun.promise;
  const waiting = () =>
    window.tasks.running.find((task) => labelOf(task).startsWith('Waiting for another export'));
  const cancelled = window.exporter.run();
  await until(waiting);
  waiting().end();
  expect([await cancelled, existsSync(`${out}/sheet0.png`)]).toEqual(['cancelled', false]);
  const patient = window.exporter.run();
  await until(waiting);
  finish.resolve();
  await other;
  expect([await patient, existsSync(`${out}/sheet0.png`)]).toEqual(['done', true]);
});
