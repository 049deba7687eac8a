import { readdirSync, renameSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { exportProject } from '../../api';
import { changeSettings } from '../../core/edits/sheet-settings';
import { seededRandom, type Random } from '../../core/random';
import { pattern, writeFiles } from '../../engine/testing/pictures';
import { renameOnDisk } from '../testing/sheets';
import { TestWindow } from '../testing/test-window';

async function savedWithTarget(change = {}) {
  const window = await TestWindow.saved();
  window.setTargets({});
  window.store.edit('Settings', (sheet) => changeSettings(sheet, change));
  await window.saver.save();
  return window;
}

async function arrives(window: TestWindow, name: string, width: number, height: number) {
  writeFiles(`${window.root}/hero`, { [name]: pattern(width, height, width + height) });
  await window.hears(`${window.root}/hero/${name}`);
}

/** Export Again, and then the files that `spritey export --check` finds stale. */
async function staleAfterExport(window: TestWindow) {
  expect(await window.exporter.run()).toBe('done');
  const report = await exportProject({ project: window.path, check: true }).catch((error) => error.report);
  return report.written;
}

async function drifted() {
  const window = await savedWithTarget();
  await arrives(window, 'z.png', 9, 9);
  await arrives(window, 'y.png', 20, 30);
  await arrives(window, 'x.png', 40, 44);
  return window;
}

test('files that arrive one by one leave a change to save, and the command agrees once it is saved', async () => {
  const window = await drifted();
  expect(await staleAfterExport(window)).not.toEqual([]);
  expect([window.isModified, window.shown[0]]).toEqual([true, expect.stringContaining('Save it')]);
  await window.saver.save();
  expect([await staleAfterExport(window), window.isModified]).toEqual([[], false]);
  expect(window.shown.join()).not.toContain('Save it');
});

test('a change that the command follows in the same way is no change to save', async () => {
  const window = await savedWithTarget();
  await arrives(window, 'z.png', 9, 9);
  await arrives(window, 'hero0.png', 12, 10);
  expect([await staleAfterExport(window), window.isModified]).toEqual([[], false]);
});

test('what only the disk has changed does not hold up a reload', async () => {
  const window = await drifted();
  await window.drift.whenChecked();
  renameOnDisk(window.path, 'theirs');
  await window.follower.check();
  expect([window.store.sheet.name, window.asked, window.isModified]).toEqual(['theirs', [], false]);
});

async function act(window: TestWindow, random: Random, step: number) {
  const folder = `${window.root}/hero`;
  const names = readdirSync(folder).filter((name) => name.endsWith('.png'));
  const some = names.sort()[random(names.length)];
  const fresh = `${'zam'[random(3)]}${step}.png`;
  const actions = [
    () => arrives(window, fresh, 4 + random(30), 4 + random(30)),
    () => arrives(window, some, 4 + random(30), 4 + random(30)),
    () => names.length > 2 && (rmSync(`${folder}/${some}`), window.hears(`${folder}/${some}`)),
    () => (renameSync(`${folder}/${some}`, `${folder}/${fresh}`), window.hears(folder)),
    () => (window.rename(`name${step}`), arrives(window, fresh, 7, 9).then(() => window.undo())),
    () => window.saver.save(),
  ];
  await actions[random(actions.length)]();
}

test.each([
  [1, {}],
  [2, { packing: { keepPositions: true } }],
  [3, { autoArrange: false }],
  [4, { packing: { layout: 'grid' } }],
])(
  'while the title shows no change, the editor and the command write the same (seed %i)',
  async (seed, change) => {
    const random = seededRandom(seed);
    const window = await savedWithTarget(change);
    let unchanged = 0;
    for (let step = 0; step < 12; step++) {
      await act(window, random, step);
      const stale = await staleAfterExport(window);
      if (window.isModified) continue;
      unchanged++;
      expect(stale, `step ${step}`).toEqual([]);
    }
    expect(unchanged).toBeGreaterThan(2);
  },
);
