import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { UNPACED } from '../../../core/pace';
import { FileFault } from '../file-fault';
import { inflateExactly } from './inflate-exactly';

// The larger size is inflated as a stream.
describe.each([5000, 17_000_000])('of %i bytes', (size) => {
  const unit = Uint8Array.from({ length: 5000 }, (_, at) => (at * at) % 251);
  const bytes = Buffer.alloc(size, unit);
  const stream = deflateSync(bytes, { level: 1 });
  const flipped = (at: number) => Uint8Array.from(stream).with(at, stream.at(at)! ^ 1);
  const inflate = (compressed: Uint8Array, length: number) =>
    inflateExactly([compressed.subarray(0, 9), compressed.subarray(9)], length, UNPACED);

  test.each([
    ['cut short', stream.subarray(0, stream.length >> 1), size, 'is damaged'],
    ['without its checksum', stream.subarray(0, -4), size, 'is damaged'],
    ['with a wrong checksum', flipped(-1), size, 'is damaged'],
    ['with a wrong header', flipped(0), size, 'is damaged'],
    ['that needs a dictionary', deflateSync(bytes, { level: 1, dictionary: unit }), size, 'is damaged'],
    ['far too long', deflateSync(new Uint8Array(size + 100_000), { level: 1 }), size, 'far more pixel data'],
    ['too short', stream, size + 1, 'less pixel data'],
  ])('refuses a stream %s, and still inflates the next', async (_, compressed, length, cause) => {
    const error = await inflate(compressed, length).catch((it) => it);
    expect([error.constructor, error.message]).toEqual([FileFault, expect.stringContaining(cause)]);
    expect(bytes.equals(await inflate(stream, size))).toBe(true);
  });

  test.each([1, 4900])('leaves out %i bytes of padding, and whatever follows the stream', async (padding) => {
    const inflated = await inflate(Buffer.concat([stream, unit]), size - padding);
    expect(bytes.subarray(0, -padding).equals(inflated)).toBe(true);
  });
});
