import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = join(dirname(fileURLToPath(import.meta.url)), '..', '..');

/** A failure that its message explains; it is printed without a stack trace. */
export class ScriptError extends Error {}

export function readJson(path) {
  return JSON.parse(readFileSync(path, 'utf8'));
}

/** Runs a program in the checkout, with this terminal as its own. */
export function run(program, args, options = {}) {
  const { status, signal, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (status === 0) return;
  const cause = error?.message ?? signal ?? `exit status ${status}`;
  throw new ScriptError(`${[program, ...args].join(' ')} failed: ${cause}`);
}

/** What a program prints, or undefined when it is missing or fails. */
export function outputOf(program, args, options = {}) {
  const { status, stdout } = spawnSync(program, args, { encoding: 'utf8', ...options });
  return status === 0 ? stdout : undefined;
}

/** npm is a batch file on Windows, which only a shell can start. */
export function npm(args, options = {}) {
  if (process.platform !== 'win32') return run('npm', args, options);
  return run(`npm ${args.map((arg) => `"${arg}"`).join(' ')}`, [], { ...options, shell: true });
}

/** Runs an installed package's command through Node, which needs no shell on any platform. */
export function runTool(packageName, command, args, options = {}) {
  const folder = join(ROOT, 'node_modules', packageName);
  const { bin } = readJson(join(folder, 'package.json'));
  run(process.execPath, [join(folder, bin[command] ?? bin), ...args], options);
}

export async function script(main) {
  try {
    await main(process.argv.slice(2));
  } catch (error) {
    console.error(error instanceof ScriptError ? error.message : error);
    process.exitCode = 1;
  }
}
