import { expect, test } from 'vitest';
import type { Pixels } from '../pixels/pixels';
import { BATCH_BYTES, collectBatches, fillBatch, type PixelBatch } from './pixel-batch';

function image(width: number, height: number, seed: number): Pixels {
  return { width, height, data: new Uint8Array(width * height * 4).map((_, at) => (at + seed) % 251) };
}

async function transfer(hashes: string[], find: (hash: string) => Pixels | undefined) {
  const batches: PixelBatch[] = [];
  const received = new Map<string, Pixels>();
  const fetch = async (request) => batches[batches.push(await fillBatch(request, find)) - 1];
  for await (const complete of collectBatches(hashes, fetch))
    complete.forEach((it, hash) => received.set(hash, it));
  return { batches, received };
}

test('images of any size arrive whole, in batches that are never too large', async () => {
  const images = new Map([
    ['exactly one batch', image(1024, 1024, 1)],
    ['small', image(3, 5, 2)],
    ['several batches', image(1500, 1501, 3)],
    ...Array.from({ length: 5000 }, (_, at) => [`tiny ${at}`, image(2, 2, at)] as const),
  ]);
  const { batches, received } = await transfer(['unknown', ...images.keys()], (hash) => images.get(hash));

  expect([...received.keys()]).toEqual([...images.keys()]);
  for (const [hash, { width, height, data }] of received) {
    const sent = images.get(hash)!;
    expect([width, height, Buffer.compare(data, sent.data)], hash).toEqual([sent.width, sent.height, 0]);
  }
  expect(Math.max(...batches.map(({ bytes }) => bytes.buffer.byteLength))).toBe(BATCH_BYTES);
});

test('an image that is forgotten halfway is left out, and the next one is unharmed', async () => {
  const last = image(4, 4, 7);
  const large = [image(1024, 1100, 1)];
  const { received } = await transfer(['large', 'last'], (hash) => (hash === 'last' ? last : large.pop()));
  expect(received).toEqual(new Map([['last', last]]));
});
