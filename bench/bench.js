import { cpSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir, totalmem } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureDependencies } from '../scripts/setup/dependencies.js';
import { ROOT, run, script, ScriptError } from '../scripts/setup/run.js';
import { comparePackers } from './compare.js';
import { printTable } from './table.js';

const PARTS = ['rivals', 'watch', 'scaling'];
const USAGE = `Usage: npm run bench -- [--runs <n>] [--only ${PARTS.join(',')}] <folder of sprites>...`;

function readArguments(args) {
  const options = { runs: { type: 'string', default: '3' }, only: { type: 'string', default: PARTS.join() } };
  let parsed;
  try {
    parsed = parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new ScriptError(`${error.message}\n${USAGE}`);
  }
  const rounds = Number(parsed.values.runs);
  const parts = parsed.values.only.split(',');
  // npm runs a script in the package's folder, wherever it was typed.
  const folders = parsed.positionals.map((folder) => resolve(process.env.INIT_CWD ?? '.', folder));
  const isSound = Number.isInteger(rounds) && rounds > 0 && parts.every((part) => PARTS.includes(part));
  if (!isSound || (folders.length === 0 && parts.join() !== 'scaling')) throw new ScriptError(USAGE);
  const stray = folders.find((folder) => !statSync(folder, { throwIfNoEntry: false })?.isDirectory());
  if (stray) throw new ScriptError(`${stray} is not a folder.`);
  return { rounds, parts, folders };
}

async function measureFolder(folder, scratch, { rounds, parts }) {
  // A copy, since the watch check repaints sprites and AssetPack needs this name.
  const copy = join(scratch, 'input', 'sprites{tps}');
  rmSync(copy, { recursive: true, force: true });
  cpSync(folder, copy, { recursive: true, dereference: true });
  const { timeReExport } = await import('./watch.js');
  return {
    ...(parts.includes('rivals') && comparePackers(basename(folder), copy, scratch, rounds)),
    ...(parts.includes('watch') && (await timeReExport(copy, scratch, rounds))),
  };
}

await script(async (args) => {
  const options = readArguments(args);
  const { rounds, parts, folders } = options;
  // `npm ci` refuses the lockfile, which lacks other platforms' builds of a font tool that AssetPack brings.
  ensureDependencies(join(ROOT, 'bench'), ['install', '--no-save']);
  run(process.execPath, [join(ROOT, 'scripts', 'build.js'), 'cli']);
  const machine = `${availableParallelism()} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
  console.log(`${machine}, ${process.platform}, Node ${process.versions.node}; medians of ${rounds}`);

  const scratch = mkdtempSync(join(tmpdir(), 'spritey-bench-'));
  try {
    const columns = [];
    for (const folder of folders) columns.push(await measureFolder(folder, scratch, options));
    const labels = Object.keys(columns[0] ?? {});
    const rows = labels.map((label) => [label, ...columns.map((column) => column[label].toFixed(2))]);
    if (rows.length > 0) printTable('Summary', [['', ...folders.map((folder) => basename(folder))], ...rows]);
    if (parts.includes('scaling')) (await import('./scaling.js')).checkScaling(scratch, rounds);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
});
