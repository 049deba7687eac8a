// npm run package [-- targets]: the packages that this machine can build, in release/.
import { setUpEditor } from './setup/editor.js';
import { runTool, script } from './setup/run.js';
import { ensureSystemPackages, findProgram } from './setup/system-packages.js';

const PLATFORM = { darwin: '--mac', win32: '--win' }[process.platform] ?? '--linux';

/** The other formats' tools are downloaded from where the official Electron is. */
const OFFLINE_TARGETS = ['tar.gz'];

function targetsFor(official) {
  if (!official && process.platform === 'linux') return OFFLINE_TARGETS;
  // Only a target that is named here keeps to this machine's architecture, for which sharp is installed.
  return process.platform === 'darwin' ? ['dmg'] : [];
}

await script(async (chosen) => {
  const { folder, version, official } = setUpEditor();
  const { buildProduct } = await import('./bundles.js');
  await buildProduct('app');

  // The default level takes minutes over a tar.gz, to save little.
  const env = { ELECTRON_BUILDER_COMPRESSION_LEVEL: '5', ...process.env };
  const args = [PLATFORM, ...(chosen.length > 0 ? chosen : targetsFor(official)), `--${process.arch}`];
  if (!official) {
    args.push(`-c.electronDist=${folder}`, `-c.electronVersion=${version}`);
    ensureSystemPackages({ programs: { '7za': 'p7zip-full' } });
    env.ELECTRON_BUILDER_7ZIP_PATH ??= findProgram('7za');
  }
  runTool('electron-builder', 'electron-builder', [...args, '--publish', 'never'], { env });
});
