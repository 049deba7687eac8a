import { existsSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { pack, type PackOptions } from '../../api/index';
import { codesOf, failureOf, withArt } from '../../api/testing/calls';
import type { Pixels } from '../../core/pixels/pixels';
import { pattern, picture, readPng } from '../testing/pictures';
import * as deflating from './deflate';
import * as encoding from './encode';

afterEach(() => vi.restoreAllMocks());

const { encodePage } = encoding;

function damageEncoder(spoilPage: (page: Pixels) => Pixels, spoilBytes = (bytes: Uint8Array) => bytes) {
  vi.spyOn(encoding, 'encodePage').mockImplementation(async (page, ...rest) => {
    const encoded = await encodePage(spoilPage({ ...page, data: page.data.slice() }), ...rest);
    return { ...encoded, bytes: spoilBytes(encoded.bytes) };
  });
}

async function expectRefused(more: Partial<PackOptions>, cause: RegExp, options = withArt()) {
  const failure = await failureOf(pack({ ...options, ...more }));
  expect(codesOf(failure)).toEqual(['error verify-failed']);
  expect(failure.message).toMatch(/^sheet\.\w+ failed the check after encoding/);
  expect(failure.message).toMatch(cause);
  expect(existsSync(`${options.cwd}/out`)).toBe(false);
}

test.each(['png', 'png8', 'webp'] as const)(
  'an encoder that gets one bit of a %s wrong fails the export',
  (image) => {
    damageEncoder((page) => ((page.data[page.width * 4 * 2 + 5] ^= 1), page));
    return expectRefused({ image }, /row 2 differs/);
  },
);

const ALL_TYPES = [
  { image: 'png' },
  { image: 'png8', quality: 50 },
  { image: 'webp' },
  { image: 'webp', quality: 50 },
  { image: 'avif' },
  { image: 'jpeg', background: 'white' },
] as const;

test.each(ALL_TYPES)('a file that is cut short or of another size fails it (%j)', async (options) => {
  damageEncoder(
    (page) => page,
    (bytes) => bytes.subarray(0, -20),
  );
  await expectRefused(options, /./);
  damageEncoder(({ width, height, data }) => ({ width, height: height - 1, data: data.subarray(width * 4) }));
  await expectRefused(options, /it is \d+×\d+, not/);
});

test.each<[string, (parts: Uint8Array[]) => Uint8Array[]]>([
  ['a wrong checksum', (parts) => [...parts.slice(0, -1), new Uint8Array(4)]],
  ['a band left out', (parts) => parts.toSpliced(2, 1)],
  ['no end', (parts) => parts.slice(0, -2)],
])('a PNG whose bands are joined with %s fails it', (_, spoil) => {
  const { joinChunks } = deflating;
  vi.spyOn(deflating, 'joinChunks').mockImplementation((chunks) => spoil(joinChunks(chunks)));
  return expectRefused({}, /./, withArt({ 'large.png': pattern(700, 500) }));
});

test('a lossy page reports the error that another decoder finds', async () => {
  const art = picture(48, 32, (x, y) => [x * 5, (x * y) % 256, y * 8, 255]);
  const options = withArt({ 'a.png': art });
  const [{ error, verified }] = (await pack({ ...options, image: 'png8', quality: 30 })).atlases;
  const { data } = readPng(`${options.cwd}/out/sheet.png`);
  const errors = Array.from({ length: 48 * 32 }, (_, at) =>
    Math.max(...[0, 1, 2].map((channel) => Math.abs(data[at * 4 + channel] - art.data[at * 4 + channel]))),
  );
  const mean = errors.reduce((sum, it) => sum + it) / errors.length;
  expect(mean).toBeGreaterThan(1);
  expect([verified, error]).toEqual(['layout', { mean: Number(mean.toFixed(2)), max: Math.max(...errors) }]);
  expect((await pack(options)).atlases[0]).not.toHaveProperty('error');
});
