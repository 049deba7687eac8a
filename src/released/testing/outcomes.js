// What a command line does, as data. The recorder and the tests share this, so both see a run alike.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, join, sep } from 'node:path';
import { PNG } from 'pngjs';

/** The bytes of these images depend on the encoder's version, so only their type is recorded. */
const SIGNATURES = { '.jpg': /^\xff\xd8\xff/, '.webp': /^RIFF.{4}WEBP/s, '.avif': /^.{4}ftypavif/s };

export function readJson(path) {
  return JSON.parse(readFileSync(path, 'utf8'));
}

function slashed(path) {
  return path.replaceAll(sep, '/');
}

/** Every file below the folder, by its relative path. */
function readFiles(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) =>
    statSync(join(folder, name)).isFile(),
  );
  return new Map(names.map((name) => [slashed(name), readFileSync(join(folder, name))]));
}

function describeFile(name, bytes) {
  const extension = extname(name);
  if (extension === '.png') {
    const { width, height, data } = PNG.sync.read(bytes);
    return `${width}x${height} pixels ${createHash('sha256').update(data).digest('hex').slice(0, 16)}`;
  }
  if (SIGNATURES[extension]?.test(bytes.toString('latin1'))) return `${extension} image`;
  // A later release saves its own format. Exporting the project shows what it holds.
  if (extension === '.spritey') return 'project';
  // A manifest's hashes are those of compressed bytes.
  if (extension === '.spritey-manifest') return bytes.toString().replace(/^[\da-f]{64} /gm, '<hash> ');
  return bytes.toString();
}

function changedFiles(before, after) {
  const changes = {};
  for (const name of [...new Set([...before.keys(), ...after.keys()])].sort()) {
    const bytes = after.get(name);
    if (!bytes) changes[name] = null;
    else if (!before.get(name)?.equals(bytes)) changes[name] = describeFile(name, bytes);
  }
  return changes;
}

function portableReport(json, folder) {
  return JSON.parse(json, (_, value) =>
    typeof value === 'string' && value.includes(folder) ? slashed(value.replaceAll(folder, '<game>')) : value,
  );
}

/**
 * Runs a command line in the folder, which is a real path. Gives the exit status, the `--json` report, whether
 * there was a message, and each file that was written or, as null, removed.
 */
async function outcomeOf(command, line, cwd) {
  const before = readFiles(cwd);
  const { status, stdout, stderr } = await new Promise((resolve) => {
    execFile(process.execPath, [command, ...line.split(' ')], { cwd }, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
  return {
    line,
    status,
    hasMessages: stderr !== '',
    report: stdout === '' ? null : portableReport(stdout, cwd),
    files: changedFiles(before, readFiles(cwd)),
  };
}

/** Runs the lines in turn in a fresh copy of `game` in the `release` folder. */
export async function outcomesOf(command, lines, release) {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'spritey-released-')));
  try {
    cpSync(join(release, 'game'), folder, { recursive: true });
    const outcomes = [];
    for (const line of lines) outcomes.push(await outcomeOf(command, line, folder));
    return outcomes;
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
