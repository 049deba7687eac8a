import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { inflateExactly } from './inflate-exactly';

const bytes = Uint8Array.from({ length: 5000 }, (_, at) => (at * at) % 251);
const stream = deflateSync(bytes);
const flipped = (at: number) => Uint8Array.from(stream).with(at, stream.at(at)! ^ 1);

test.each([
  ['cut short', stream.subarray(0, 100), 5000, 'is damaged'],
  ['without its checksum', stream.subarray(0, -4), 5000, 'is damaged'],
  ['with a wrong checksum', flipped(-1), 5000, 'is damaged'],
  ['with a wrong header', flipped(0), 5000, 'is damaged'],
  ['that needs a dictionary', deflateSync(bytes, { dictionary: bytes }), 5000, 'is damaged'],
  ['far too long', deflateSync(new Uint8Array(100_000)), 100, 'far more pixel data'],
  ['too short', stream, 5001, 'less pixel data'],
])('refuses a stream %s, and still inflates the next', (_, compressed, length, cause) => {
  expect(() => inflateExactly(compressed, length)).toThrow(cause);
  expect(inflateExactly(stream, 5000)).toEqual(bytes);
});

test.each([4999, 100])('leaves out the padding after %i bytes', (length) => {
  expect(inflateExactly(stream, length)).toEqual(bytes.subarray(0, length));
});
