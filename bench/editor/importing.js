import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { median, runPacker } from '../measure.js';
import { SPRITEY } from '../packers.js';
import { withEditor } from './drive.js';
import { tasksOf, trace } from './trace.js';

const ROUNDS = 3;
const LONGEST_TASK_MS = 100;
const MOST_SLOWDOWN = 1.5;
/** Nobody drops a folder sooner after the start, whose tail would otherwise count as importing. */
const REACHING_FOR_FOLDER_MS = 1000;

/** Seconds from dropping the folder on the empty workspace to the frame that has drawn all of it. */
export async function timeImport(driver, folder) {
  await driver.editor.drop([folder]);
  // The coverage appears once the sprites are arranged.
  const drawnAt = await driver.painted('sp-status-bar', /[1-9][\d.]*% covered/, { slow: true });
  await driver.settled();
  return (drawnAt - (await driver.page.evaluate(() => window.probe.droppedAt))) / 1000;
}

/** Each import is the first of a new editor, so that nothing is cached or compiled. */
export async function measureImport(scratch, folder) {
  const [imports, packs] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    packs.push(runPacker(SPRITEY, folder, scratch).seconds);
    imports.push(
      await withEditor(scratch, undefined, async (driver) => {
        await setTimeout(REACHING_FOR_FOLDER_MS);
        return timeImport(driver, folder);
      }),
    );
  }
  const [editor, command] = [median(imports), median(packs)];
  const note = `${editor.toFixed(2)} s against ${command.toFixed(2)} s`;
  return [
    {
      name: 'Until drawn, against spritey pack',
      value: editor / command,
      limit: MOST_SLOWDOWN,
      unit: '×',
      note,
    },
  ];
}

async function longestTask(driver, name, action) {
  const tasks = tasksOf(await trace(driver, action));
  const [wall, cpu] = ['wall', 'cpu'].map((clock) =>
    tasks.reduce((most, task) => Math.max(most, task[clock]), 0),
  );
  return { name, value: wall, limit: LONGEST_TASK_MS, unit: 'ms', note: `CPU ${cpu.toFixed(0)} ms` };
}

export async function measureLongTasks(scratch, project) {
  const importing = await withEditor(scratch, undefined, (driver) =>
    longestTask(driver, 'Import', () => timeImport(driver, project.folder)),
  );
  rmSync(join(dirname(project.path), 'out'), { recursive: true, force: true });
  const others = await withEditor(scratch, project, async (driver) => {
    const { keyboard } = driver.page;
    await driver.page.locator('sp-canvas .surface').focus();
    // Without one sprite, every position changes.
    const arranging = await longestTask(driver, 'Arranging', async () => {
      for (const key of ['Alt+ArrowRight', 'Delete']) await keyboard.press(key);
      await driver.painted('sp-status-bar', /9,999 sprites/, { settled: true });
    });
    const exporting = await longestTask(driver, 'Export', async () => {
      await keyboard.press('ControlOrMeta+Shift+E');
      await driver.painted('sp-toasts', /Exported/, { slow: true });
    });
    return [arranging, exporting];
  });
  return [importing, ...others];
}
