import { spawnSync } from 'node:child_process';
import { chmodSync, chownSync, readdirSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { writeFiles } from '../testing/pictures';
import { OwnOutputs } from './manifest';
import { NEW, OLD, useWritingChild } from './testing/child-bundle';
import { readTree, scratchFolder, visibleFiles, writeSet } from './testing/scratch';
import type { ChildJob } from './testing/writing-child';
import { writeFileAtomic } from './write-file-atomic';

const bundle = useWritingChild();

function runChild(job: ChildJob, shellPrefix = '') {
  const command = [process.execPath, bundle(), JSON.stringify(job)];
  return spawnSync('sh', ['-c', `${shellPrefix} exec "$@"`, 'sh', ...command], { encoding: 'utf8' });
}

/** A folder that takes no file of 1 MB: a small disk where mounting is allowed, else a limit on the child. */
function crampedFolder() {
  const folder = scratchFolder();
  if (spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=256k', 'tmpfs', folder]).status !== 0) {
    return {
      folder,
      limit: 'ulimit -f 256;',
      cause: 'the file is larger than the disk or the system allows',
    };
  }
  onTestFinished(() => void spawnSync('umount', [folder]));
  return { folder, limit: '', cause: 'the disk is full' };
}

function lockAgainstChild(path: string) {
  chmodSync(path, 0o555);
  onTestFinished(() => chmodSync(path, 0o755));
}

function giveToChild(...paths: string[]) {
  if (process.getuid() === 0) for (const path of paths) chownSync(path, 65_534, 65_534);
}

describe.skipIf(process.platform === 'win32')('real faults', () => {
  test('kill -9 at every step of an export leaves whole, listed files, and the next export tidies up', async () => {
    const states = new Set<string>();
    for (let dieAtCall = 1; ; dieAtCall++) {
      const folder = scratchFolder();
      await writeSet(folder, OLD);
      const child = runChild({ folder, how: 'export', files: Object.entries(NEW), dieAtCall });
      if (child.status === 0) break;
      expect(child.signal).toBe('SIGKILL');

      const left = visibleFiles(folder);
      states.add(JSON.stringify(left));
      expect(Object.keys(left)).toContain('sheet.json');
      if (left['sheet.json'] === OLD['sheet.json']) expect(left).toMatchObject(OLD);
      else expect(left).toMatchObject(NEW);
      const own = new OwnOutputs();
      own.learn(folder, readdirSync(folder));
      for (const [name, text] of Object.entries(left)) {
        expect([OLD[name], NEW[name]]).toContain(text);
        expect(own.has(`${folder}/${name}`)).toBe(true);
      }

      // A writer that takes the lock over and then fails must still leave one whole set.
      await expect(writeSet(folder, { '': 'no name' })).rejects.toThrow('not a file name');
      expect([OLD, NEW]).toContainEqual(visibleFiles(folder));

      await writeSet(folder, { 'sheet.xml': 'third' });
      expect(Object.keys(readTree(folder)).sort()).toEqual(['.sheet.spritey-manifest', 'sheet.xml']);
    }
    expect(states.size).toBe(6);
  });

  test('kill -9 at every step of a save leaves the old file or the new one, and the next save tidies up', async () => {
    const seen = new Set<string>();
    for (let dieAtCall = 1; ; dieAtCall++) {
      const folder = scratchFolder({ 'a.spritey': 'old' });
      const child = runChild({ folder, how: 'save', files: [['a.spritey', 'new']], dieAtCall });
      if (child.status === 0) break;
      expect(child.signal).toBe('SIGKILL');
      seen.add(JSON.stringify(visibleFiles(folder)));
      await writeFileAtomic(`${folder}/a.spritey`, 'third');
      expect(readTree(folder)).toEqual({ 'a.spritey': 'third' });
    }
    expect([...seen]).toEqual(['{"a.spritey":"old"}', '{"a.spritey":"new"}']);
  });

  test.each(['save', 'export'] as const)('a full disk fails a %s and changes nothing', async (how) => {
    const { folder, limit, cause } = crampedFolder();
    await writeSet(folder, OLD);
    const before = readTree(folder);
    const files: ChildJob['files'] = [['sheet.json', 'x', 2 ** 20]];
    if (how === 'export') files.unshift(['sheet-0.png', 'new']);
    const child = runChild({ folder, how, files }, limit);
    expect(child.stderr).toBe(`Cannot write ${folder}/sheet.json: ${cause}.\n`);
    expect(readTree(folder)).toEqual(before);
  });

  test.each(['save', 'export'] as const)('a read-only folder fails a %s and changes nothing', (how) => {
    const folder = scratchFolder(OLD);
    giveToChild(`${folder}/sheet.json`);
    lockAgainstChild(folder);
    const child = runChild({ folder, how, files: [['sheet.json', 'new']], unprivileged: true });
    expect(child.stderr).toBe(`Cannot write ${folder}/sheet.json: permission is denied.\n`);
    expect(readTree(folder)).toEqual(OLD);
  });

  test('a read-only project file is not replaced', () => {
    const folder = scratchFolder({ 'a.spritey': 'old' });
    giveToChild(folder);
    lockAgainstChild(`${folder}/a.spritey`);
    const child = runChild({ folder, how: 'save', files: [['a.spritey', 'new']], unprivileged: true });
    expect(child.stderr).toContain('permission is denied');
    expect(readTree(folder)).toEqual({ 'a.spritey': 'old' });
  });

  test('an export that fails after replacing some files puts them back', async () => {
    const folder = scratchFolder();
    await writeSet(folder, OLD);
    writeFiles(folder, { 'locked/keep.txt': 'mine' });
    giveToChild(folder);
    lockAgainstChild(`${folder}/locked`);
    const before = readTree(folder);
    const files = Object.entries({ ...NEW, 'locked/b.tres': 'b' });
    const child = runChild({ folder, how: 'export', files, unprivileged: true });
    expect(child.stderr).toBe(`Cannot write ${folder}/locked/b.tres: permission is denied.\n`);
    expect(readTree(folder)).toEqual(before);
    expect(readdirSync(folder)).not.toContain('parts');
  });
});
