import { existsSync, lstatSync } from 'node:fs';
import { join } from 'node:path';
import { npm, readJson, ROOT } from './run.js';

function matchesLockfile() {
  const { packages } = readJson(join(ROOT, 'package-lock.json'));
  return Object.entries(packages).every(([path, { version, optional }]) => {
    if (path === '' || optional) return true;
    const manifest = join(ROOT, path, 'package.json');
    return existsSync(manifest) && readJson(manifest).version.replace(/^v/, '') === version;
  });
}

/** Installs the locked packages unless they are there. A linked node_modules belongs to another checkout. */
export function ensureDependencies() {
  const linked = lstatSync(join(ROOT, 'node_modules'), { throwIfNoEntry: false })?.isSymbolicLink();
  if (linked || matchesLockfile()) return;
  console.error('Installing dependencies…');
  npm(['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
}
