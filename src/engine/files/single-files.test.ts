import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, lstatSync, statSync, symlinkSync, truncateSync, utimesSync } from 'node:fs';
import { posix, win32 } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fileNameOf } from '../../core/paths';
import { fromNativePath, toNativePath } from './native-path';
import { peekTextFile, readTextFile } from './read-text-file';
import { temporaryPath } from './temporary';
import { readTree, scratchFolder } from './testing/scratch';
import { writeFileAtomic } from './write-file-atomic';

const onPosix = test.skipIf(process.platform === 'win32');

test('native paths', () => {
  expect(fromNativePath('c:\\art\\..\\my art\\a.png', win32)).toBe('C:/my art/a.png');
  expect(fromNativePath('\\\\server\\share\\a.png', win32)).toBe('//server/share/a.png');
  expect(fromNativePath('\\\\?\\D:\\a.png', win32)).toBe('D:/a.png');
  expect(fromNativePath('\\\\?\\UNC\\server\\share\\a.png', win32)).toBe('//server/share/a.png');
  expect(fromNativePath('/art//a\\b.png/', posix)).toBe('/art/a\\b.png');
  expect(toNativePath('//server/share/a.png', win32)).toBe('\\\\server\\share\\a.png');
});

describe('readTextFile', () => {
  test('names the file and the cause', async () => {
    const folder = scratchFolder({ 'huge.spritey': '' });
    truncateSync(`${folder}/huge.spritey`, 2 ** 26 + 1);
    await expect(readTextFile(`${folder}/none`)).rejects.toThrow(
      `${folder}/none: there is no such file or folder.`,
    );
    await expect(readTextFile(folder)).rejects.toThrow(`Cannot read ${folder}: it is a folder.`);
    await expect(readTextFile(`${folder}/huge.spritey`)).rejects.toThrow('larger than the limit of 64 MB');
  });

  onPosix('does not wait on a named pipe or follow a link loop', async () => {
    const folder = scratchFolder();
    execFileSync('mkfifo', [`${folder}/pipe`]);
    symlinkSync('loop', `${folder}/loop`);
    await expect(readTextFile(`${folder}/pipe`)).rejects.toThrow('it is not a regular file');
    await expect(readTextFile(`${folder}/loop`)).rejects.toThrow('its links form a loop');
    expect(peekTextFile(`${folder}/pipe`)).toBeUndefined();
  });
});

describe('writeFileAtomic', () => {
  test('creates the folder, and writes to one path end with the last', async () => {
    const folder = scratchFolder();
    const texts = ['long'.repeat(1e6), 'b', 'last'];
    await Promise.all(texts.map((text) => writeFileAtomic(`${folder}/new/a.spritey`, text)));
    expect(readTree(folder)).toEqual({ 'new/a.spritey': 'last' });
  });

  onPosix('keeps the mode, and writes through links', async () => {
    const folder = scratchFolder({ 'real/a.spritey': 'old' });
    chmodSync(`${folder}/real/a.spritey`, 0o660);
    for (const name of ['a.spritey', 'dangling.spritey']) {
      symlinkSync(`real/${name}`, `${folder}/${name}`);
      await writeFileAtomic(`${folder}/${name}`, 'new');
      expect(lstatSync(`${folder}/${name}`).isSymbolicLink()).toBe(true);
    }
    expect(readTree(folder)).toEqual({ 'real/a.spritey': 'new', 'real/dangling.spritey': 'new' });
    expect(statSync(`${folder}/real/a.spritey`).mode & 0o777).toBe(0o660);
  });

  test('removes the temporary file of a dead process, but not one from another system or of a live one', async () => {
    const own = fileNameOf(temporaryPath('/'));
    const dead = own.replace(`-${process.pid}-`, `-${spawnSync(process.execPath, ['-v']).pid}-`);
    const elsewhere = dead.replace(/tmp-\w+/, 'tmp-00000000');
    const folder = scratchFolder({
      [own]: 'live',
      [dead]: 'dead',
      [elsewhere]: 'theirs',
      '.spritey-tmp-7-abc': 'old',
    });
    utimesSync(`${folder}/.spritey-tmp-7-abc`, new Date(0), new Date(0));
    await writeFileAtomic(`${folder}/a`, 'a');
    expect(readTree(folder)).toEqual({ [own]: 'live', [elsewhere]: 'theirs', a: 'a' });
  });
});
