import { ensureDependencies } from './dependencies.js';
import { ensureElectron } from './electron-runtime.js';
import { ensureSystemPackages } from './system-packages.js';

/** All that the editor needs on a fresh clone, but for its build. Yields the Electron runtime. */
export function setUpEditor() {
  ensureDependencies();
  const runtime = ensureElectron();
  ensureSystemPackages(runtime);
  return runtime;
}

/** Terminals inside other Electron apps set a variable that would make Electron a plain Node. */
export function editorEnvironment() {
  const { ELECTRON_RUN_AS_NODE, ...environment } = process.env;
  return environment;
}
