import { inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { pattern, readPng } from '../testing/pictures';
import { DeflateCache, deflateChunk, joinChunks } from './deflate';
import { encodePng } from './png-writer';

test.each([
  [1, 1],
  [700, 900],
  [16_384, 40],
  [1, 16_384],
])('a %i×%i image reads back exactly', async (width, height) => {
  const image = pattern(width, height);
  const read = readPng(await encodePng(image));
  expect([read.width, read.height, Buffer.compare(read.data, image.data)]).toEqual([width, height, 0]);
});

test('joined chunks are one zlib stream with the right checksum', async () => {
  const { data } = pattern(300, 300);
  const chunks = [
    await deflateChunk(data.subarray(0, 100_001), 0),
    await deflateChunk(data.subarray(90_001), 10_000),
  ];
  expect(inflateSync(Buffer.concat(joinChunks(chunks))).equals(data)).toBe(true);
});

test('a cache gives the bytes of a fresh encoding after a change that the next band looks back at', async () => {
  const image = pattern(512, 1200);
  const cache = new DeflateCache();
  await encodePng(image, { cache });
  cache.startExport();
  image.data.fill(7, 511 * 512 * 4, 512 * 512 * 4);
  expect(Buffer.compare(await encodePng(image, { cache }), await encodePng(image))).toBe(0);
});

test('a cache reuses the chunks of the last export, and of no earlier one', async () => {
  const cache = new DeflateCache();
  const [a, b] = [Uint8Array.of(1), Uint8Array.of(2)];
  const first = [await cache.deflate(a, 0), await cache.deflate(b, 0)];
  cache.startExport();
  expect(await cache.deflate(a, 0)).toBe(first[0]);
  cache.startExport();
  expect(await cache.deflate(b, 0)).not.toBe(first[1]);
});
