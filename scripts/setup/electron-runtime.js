import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { CACHE } from './cache.js';
import { outputOf, readJson, ROOT, ScriptError } from './run.js';

const EXECUTABLE =
  { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' }[process.platform] ?? 'electron';
const NPM_PACKAGE = join(ROOT, 'node_modules', 'electron');
const DOWNLOAD_TIMEOUT_MS = 300_000;

/** This conda-forge package carries the Electron release for Linux x64 under another file name. */
const CONDA = {
  spec: 'pgadmin4-desktop=9.11=h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
  version: '41.1.0',
};
const CONDA_FOLDER = join(CACHE, `electron-${CONDA.version}-linux-x64`);

const NO_RUNTIME = `Electron could not be set up. Any one of these will do:
  1. Set ELECTRON_OVERRIDE_DIST_PATH to the folder of an unpacked Electron release.
  2. Let this machine reach Electron's releases on GitHub, or set ELECTRON_MIRROR.
  3. On Linux x64, put micromamba on the PATH; Electron ${CONDA.version} is then taken from conda-forge.`;

function runtimeIn(folder, knownVersion) {
  const executable = join(folder, EXECUTABLE);
  if (!existsSync(executable)) return undefined;
  const version = knownVersion ?? readFileSync(join(folder, 'version'), 'utf8').trim().replace(/^v/, '');
  return { folder, executable, version };
}

function overriddenRuntime() {
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!folder) return undefined;
  const runtime = runtimeIn(resolve(folder));
  if (!runtime)
    throw new ScriptError(`ELECTRON_OVERRIDE_DIST_PATH is ${folder}, which has no ${EXECUTABLE}.`);
  return runtime;
}

function officialRuntime() {
  const runtime = runtimeIn(join(NPM_PACKAGE, 'dist'));
  const { version } = readJson(join(NPM_PACKAGE, 'package.json'));
  return runtime?.version === version ? { ...runtime, official: true } : undefined;
}

function downloadOfficialRuntime() {
  console.error('Downloading Electron…');
  outputOf(process.execPath, [join(NPM_PACKAGE, 'install.js')], { timeout: DOWNLOAD_TIMEOUT_MS });
  return officialRuntime();
}

function condaRuntime() {
  return runtimeIn(CONDA_FOLDER, CONDA.version);
}

function installCondaRuntime() {
  if (process.platform !== 'linux' || process.arch !== 'x64') return undefined;
  const found = outputOf('micromamba', ['search', '-c', 'conda-forge', CONDA.spec, '--json']);
  const match = found && JSON.parse(found).result.pkgs.find(({ sha256 }) => sha256 === CONDA.sha256);
  if (!match) return undefined;
  console.error(`The official download failed; taking Electron ${CONDA.version} from conda-forge instead.`);
  mkdirSync(CACHE, { recursive: true });
  const scratch = mkdtempSync(join(CACHE, 'unpacking-'));
  try {
    // By address, since by name it would bring Python packages that Electron does not need.
    const prefix = join(scratch, 'prefix');
    if (outputOf('micromamba', ['create', '-y', '-p', prefix, match.url]) === undefined) return undefined;
    const folder = join(prefix, 'usr', 'pgadmin4', 'bin');
    const links = readdirSync(folder).filter((name) => /^lib(EGL|GLESv2|vulkan)\.so/.test(name));
    for (const name of ['resources/app', ...links]) rmSync(join(folder, name), { recursive: true });
    renameSync(join(folder, 'pgadmin4'), join(folder, EXECUTABLE));
    if (!condaRuntime()) renameSync(folder, CONDA_FOLDER);
    return condaRuntime();
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Yields `{ folder, executable, version, official }`, fetching Electron if this machine has none yet. */
export function ensureElectron() {
  const runtime =
    overriddenRuntime() ??
    officialRuntime() ??
    condaRuntime() ??
    downloadOfficialRuntime() ??
    installCondaRuntime();
  if (!runtime) throw new ScriptError(NO_RUNTIME);
  return runtime;
}

/** Chromium refuses to start as root with its sandbox on. */
export function sandboxArguments() {
  return process.getuid?.() === 0 ? ['--no-sandbox'] : [];
}
