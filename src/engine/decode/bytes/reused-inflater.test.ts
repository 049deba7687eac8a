import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { inflateIfExact } from './reused-inflater';

const bytes = Uint8Array.from({ length: 5000 }, (_, at) => (at * at) % 251);
const stream = deflateSync(bytes);
const flipped = (at: number) => Uint8Array.from(stream).with(at, stream.at(at)! ^ 1);

test.each([
  ['cut short', stream.subarray(0, 100), 5000],
  ['without its checksum', stream.subarray(0, -4), 5000],
  ['with a wrong checksum', flipped(-1), 5000],
  ['with a wrong header', flipped(0), 5000],
  ['that needs a dictionary', deflateSync(bytes, { dictionary: bytes }), 5000],
  ['one byte too long', stream, 4999],
  ['far too long', stream, 100],
  ['too short', stream, 5001],
])('gives up on a stream %s, and still inflates the next', (_, compressed, length) => {
  expect(inflateIfExact(compressed, length)).toBeUndefined();
  expect(inflateIfExact(stream, 5000)).toEqual(bytes);
});
