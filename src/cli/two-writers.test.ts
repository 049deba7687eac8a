import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { writeOutputs } from '../engine/files/write-outputs';
import { faultsOfExport } from '../engine/testing/exported-sheet';
import { manySprites, PACK, withArt } from './testing/art';
import { useCommand } from './testing/command';

const spritey = useCommand();
const withSignals = test.skipIf(process.platform === 'win32');

function start(cwd: string, line: string) {
  const child = spawn(process.execPath, [spritey.entry(), ...line.split(' ')], { cwd });
  onTestFinished(() => void child.kill('SIGKILL'));
  const lines = createInterface({ input: child.stderr })[Symbol.asyncIterator]();
  return { child, exited: once(child, 'exit'), nextLine: async () => (await lines.next()).value };
}

/** Holds the lock of `out/sheet` while `work` runs. */
function whileLocked(cwd: string, work: () => Promise<void>) {
  async function* files() {
    await work();
    yield* [];
  }
  return writeOutputs(files(), { outputs: [{ folder: `${cwd}/out`, name: 'sheet' }], sources: [] });
}

test('exports with different layouts that start together say that they wait, and leave one whole set', async () => {
  const cwd = withArt(manySprites(60));
  let runs: ReturnType<typeof start>[];
  await whileLocked(cwd, async () => {
    runs = [0, 3, 7].map((padding) => start(cwd, `${PACK} --padding ${padding}`));
    for (const run of runs)
      expect(await run.nextLine()).toMatch(/^Waiting for another export to out.sheet\./);
  });
  for (const { exited } of runs) expect((await exited)[0]).toBe(0);
  expect(faultsOfExport(`${cwd}/out/sheet.json`, `${cwd}/art`)).toEqual([]);
  expect(readdirSync(`${cwd}/out`).sort()).toEqual(['.sheet.spritey-manifest', 'sheet.json', 'sheet.png']);
});

withSignals('Ctrl+C ends a wait', async () => {
  const cwd = withArt(manySprites(2));
  await whileLocked(cwd, async () => {
    const { child, exited, nextLine } = start(cwd, PACK);
    await nextLine();
    child.kill('SIGINT');
    expect([await nextLine(), (await exited)[0]]).toEqual(['error: Cancelled. Nothing was written.', 130]);
  });
  expect(readdirSync(`${cwd}/out`)).toEqual([]);
});
