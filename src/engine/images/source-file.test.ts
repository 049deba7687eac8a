import { truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { UNPACED } from '../../core/pace';
import { loadSharp } from '../decode/sharp/load-sharp';
import { asepriteFile } from '../decode/testing/aseprite-files';
import { bmpFile, tgaFile, tiffFile } from '../decode/testing/bitmap-files';
import { zeros } from '../decode/testing/little-endian';
import { tempFolder } from '../testing/folders';
import { pattern, pngBytes, writeFiles } from '../testing/pictures';
import { readSource } from './source-file';

const SIZE = 17_000_000;
const sharp = await loadSharp();

/** The number of bytes read, or the reason for reading none. */
async function readPadded(name: string, start: Uint8Array | string, size = SIZE) {
  const path = `${writeFiles(tempFolder(), { [name]: start })}/${name}`;
  truncateSync(path, size);
  return readSource(path, { status: 'present', size, stamp: undefined }, UNPACED).then(
    (bytes) => (bytes as Uint8Array).length,
    (error) => error.message,
  );
}

function encoded(type: 'jpeg' | 'gif' | 'webp' | 'avif' | 'tiff', options = {}, channels: 3 | 4 = 3) {
  const create = { width: 258, height: 8, channels, background: '#f008' };
  return sharp({ create }).toFormat(type, options).toBuffer();
}

test('a large file with a good header is read whole', async () => {
  const files = [
    pngBytes(pattern(2, 2)),
    asepriteFile([[]]),
    '<svg xmlns="http://www.w3.org/2000/svg"/>',
    ...(await Promise.all([
      ...(['jpeg', 'gif', 'webp', 'avif', 'tiff'] as const).map((type) => encoded(type)),
      encoded('jpeg', { progressive: true }),
      encoded('webp', { lossless: true }),
      encoded('webp', {}, 4),
    ])),
  ];
  for (const file of files) expect(await readPadded('a.png', file)).toBe(SIZE);
});

test('of a BMP or a TGA, no more is read than its pixels can take', async () => {
  for (const file of [bmpFile({}, zeros(14)), tgaFile({}, zeros(12)), tgaFile({ type: 10 }, zeros(16))]) {
    expect(await readPadded('a.tga', file)).toBe(file.length);
  }
  for (const make of [bmpFile, tgaFile]) {
    expect(await readPadded('a.tga', make({ width: 9000, height: 9000 }, []))).toBe('the file is cut short');
  }
});

test.each([
  ['a.png', 'junk', 'it is not an image of a known type'],
  ['a.tga', 'junk', 'it has no valid TGA header'],
  ['a.png', '\x89PNG\r\n\x1a\njunk', 'its PNG header is missing'],
  ['a.bmp', 'BMW', 'its BMP header is of an unknown kind'],
  ['a.jpg', '\xff\xd8\xffjunk', 'its JPEG header is damaged'],
  ['a.gif', 'GIF89a', 'its GIF header is damaged'],
  ['a.webp', 'RIFF1234WEBP', 'its WebP header is damaged'],
  ['a.avif', '\0\0\0\x0cftypisom', 'its AVIF header is damaged'],
  ['a.tif', 'MM\0*junk', 'its TIFF header is damaged'],
  ['a.ase', '1234\xe0\xa5', 'it has no frames'],
])('a large %s that starts with %j is refused unread', async (name, start, cause) => {
  expect(await readPadded(name, Buffer.from(start, 'latin1'))).toBe(cause);
});

test('a large file of any type is refused unread when its header says that it is too wide', async () => {
  const width = 20_000;
  const png = pngBytes(pattern(2, 2));
  png.writeUInt32BE(width, 16);
  const [jpeg, gif, avif, webp] = await Promise.all([
    encoded('jpeg'),
    encoded('gif'),
    encoded('avif'),
    encoded('webp', {}, 4),
  ]);
  jpeg.writeUInt16BE(width, jpeg.indexOf(Buffer.of(0xff, 0xc0)) + 7);
  gif.writeUInt16LE(width, 6);
  avif.writeUInt32BE(width, avif.indexOf('ispe') + 8);
  webp.writeUInt16LE(width - 1, 24);
  const others = [
    tiffFile(1, [0], width),
    bmpFile({ width }, []),
    tgaFile({ width }, []),
    asepriteFile([[]], { width }),
  ];
  for (const file of [png, jpeg, gif, avif, webp, ...others]) {
    expect(await readPadded('a.tga', file)).toMatch(/^it is 20000×\d+ pixels, and the limit/);
  }
  expect(await readPadded('a.svg', '<svg >', 70_000_000)).toMatch('limit of 64 MB for an SVG');
});
