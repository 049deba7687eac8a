// A Windows of the tests' own: Wine, with Windows' Node on drive C and a copy of the checkout on drive D.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  cpSync,
  existsSync,
  mkdirSync,
  openSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { CACHE } from './cache.js';
import { ensureDependencies } from './dependencies.js';
import { outputOf, ROOT, run, ScriptError } from './run.js';
import { ensureSystemPackages } from './system-packages.js';

const NODE_VERSION = '20.20.0';
const HOME = join(CACHE, `windows-node-${NODE_VERSION}`);
const PREFIX = join(HOME, 'wine');
const DRIVE_C = join(PREFIX, 'drive_c');
const DRIVE_D = join(HOME, 'drive_d');
const CHECKOUT = join(DRIVE_D, 'spritey');
const READY = join(HOME, 'ready');
const COPIED = [
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'vitest.config.js',
  'assets',
  'docs',
  'scripts',
  'src',
];

const ENVIRONMENT = {
  ...process.env,
  WINEPREFIX: PREFIX,
  WINEDEBUG: '-all',
  // Without these, Wine offers to download .NET and a browser, and adds to the user's desktop menus.
  WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
  // Wine converts file names by the locale.
  LC_ALL: 'C.UTF-8',
  DISPLAY: '',
  WAYLAND_DISPLAY: '',
  // Wine's drive Z is the root of Linux.
  SPRITEY_TEST_DATA: process.env.SPRITEY_TEST_DATA && `Z:${resolve(process.env.SPRITEY_TEST_DATA)}`,
};

function wine(...args) {
  run('wine', args, { env: ENVIRONMENT, stdio: 'ignore' });
}

function installNode() {
  const args = ['create', '-y', '-p', join(DRIVE_C, 'node'), '--platform', 'win-64', '--override-channels'];
  if (outputOf('micromamba', [...args, '-c', 'conda-forge', `nodejs=${NODE_VERSION}`]) !== undefined) return;
  throw new ScriptError(
    `Windows' Node ${NODE_VERSION} could not be had from conda-forge. Put micromamba on the PATH, and let it reach conda-forge.`,
  );
}

/**
 * Programs in Rust and Go, such as sharp and esbuild, take random bytes from a library that Wine 8 lacks.
 * This one has no code: it passes the call on to the older function that does the same.
 */
function addRandomLibrary() {
  const library = join(DRIVE_C, 'windows', 'system32', 'bcryptprimitives.dll');
  if (existsSync(library)) return;
  const exports = join(HOME, 'bcryptprimitives.def');
  writeFileSync(exports, 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n');
  run('ld', ['-m', 'i386pep', '--shared', '--entry=0', '-o', library, exports]);
}

function ensureWindows() {
  if (process.platform !== 'linux' || process.arch !== 'x64') {
    throw new ScriptError('These tests run on Windows, or under Wine on Linux x64.');
  }
  ensureSystemPackages({ programs: { wine: ['wine', 'wine64'], ld: 'binutils' } });
  if (existsSync(READY)) return;
  console.error(`Setting up Wine and Windows' Node in ${HOME}…`);
  rmSync(HOME, { recursive: true, force: true });
  mkdirSync(CHECKOUT, { recursive: true });
  wine('wineboot', '--init');
  wine('winecfg', '-v', 'win10');
  symlinkSync(DRIVE_D, join(PREFIX, 'dosdevices', 'd:'));
  installNode();
  addRandomLibrary();
  writeFileSync(READY, '');
}

function copyCheckout() {
  for (const name of COPIED) {
    rmSync(join(CHECKOUT, name), { recursive: true, force: true });
    cpSync(join(ROOT, name), join(CHECKOUT, name), { recursive: true });
  }
  ensureDependencies(CHECKOUT, ['ci', '--os=win32', '--cpu=x64']);
}

/** Runs Windows' Node in a fresh copy of the checkout. */
export async function runUnderWine(args) {
  ensureWindows();
  copyCheckout();
  // Node cannot use a pipe or a terminal that it inherits from Linux, so it writes to a file.
  const log = join(HOME, 'output.txt');
  const file = openSync(log, 'w');
  const options = { cwd: CHECKOUT, env: ENVIRONMENT, stdio: ['ignore', file, file] };
  const node = spawn('wine', ['C:\\node\\node.exe', ...args], options);
  closeSync(file);
  const shown = spawn('tail', ['-n', '+1', '-f', `--pid=${node.pid}`, log], { stdio: 'inherit' });
  const [[status]] = await Promise.all([once(node, 'exit'), once(shown, 'exit')]);
  if (status !== 0) throw new ScriptError("The tests failed on Windows' Node.");
}
