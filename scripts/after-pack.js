// electron-builder calls this for each packed app, before it makes installers of it.
import { copyFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { Arch } from 'electron-builder';
import { ROOT } from './setup/run.js';

export default function afterPack({ appOutDir, arch, electronPlatformName: platform, packager }) {
  const resources = packager.getResourcesDir(appOutDir);
  const target = `${platform}-${Arch[arch]}`;
  // On Windows libvips comes inside the addon's package.
  const libvips = platform === 'win32' ? `sharp-${target}` : `sharp-libvips-${target}`;
  for (const name of [`sharp-${target}`, libvips]) {
    if (existsSync(join(resources, 'app.asar.unpacked', 'node_modules', '@img', name))) continue;
    // npm installs only the build machine's binaries, and an app without its own would fail after it starts.
    throw new Error(`@img/${name} is not in the app. Build for ${target} on ${target}.`);
  }
  copyFileSync(
    join(ROOT, 'node_modules', '@img', libvips, 'README.md'),
    join(resources, 'licenses', 'libvips.md'),
  );
}
