import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ScriptError } from './run.js';
import { ensureSystemPackages } from './system-packages.js';

export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Runs `work` with a display: the user's, or else an Xvfb of its own on a free number. */
export async function withDisplay(work) {
  if (hasDisplay()) return work();
  ensureSystemPackages({ programs: { Xvfb: 'xvfb' } });
  const args = ['-displayfd', '3', '-screen', '0', '2560x1600x24', '-nolisten', 'tcp', '-noreset'];
  const server = spawn('Xvfb', args, { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] });
  const stop = () => server.kill();
  process.once('exit', stop);
  try {
    const number = await Promise.race([
      once(server.stdio[3], 'data').then(([text]) => String(text).trim()),
      once(server, 'exit').then(() => undefined),
    ]);
    if (number === undefined) throw new ScriptError('Xvfb could not start.');
    process.env.DISPLAY = `:${number}`;
    return await work();
  } finally {
    stop();
  }
}
