import { findProgram } from '../../scripts/setup/system-packages.js';

/** Chrome serves too, as Ubuntu has Chromium only as a snap. */
export function findBrowser() {
  return findProgram('chromium') ?? findProgram('google-chrome');
}
