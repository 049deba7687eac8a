import { truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tempFolder } from '../testing/folders';
import { pattern, pngBytes, writeFiles } from '../testing/pictures';
import { readSource } from './source-file';

function readPadded(start: Uint8Array | string) {
  const path = `${writeFiles(tempFolder(), { 'a.png': start })}/a.png`;
  const size = 20_000_000;
  truncateSync(path, size);
  return readSource(path, { status: 'present', size, stamp: undefined });
}

test('a large file is refused from its start, or else read whole', () => {
  const png = pngBytes(pattern(2, 2));
  expect(readPadded(png)).toHaveProperty('length', 20_000_000);
  png.writeUInt32BE(20_000, 16);
  expect(readPadded(png)).toHaveProperty('cause', expect.stringMatching(/20000×2 pixels, and the limit/));
  expect(readPadded('junk')).toHaveProperty('cause', 'it is not an image of a known type');
});
