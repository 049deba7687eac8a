import { describe, expect, it } from 'vitest';
import { BLUE, CLEAR, GREEN, RED, WHITE } from '../../testing/pictures';
import { decodeSource } from '../decode-source';
import { bmpFile, tgaFile } from '../testing/bitmap-files';
import { decodedColors } from '../testing/decoding';
import { u16, u32 } from '../testing/little-endian';

const PICTURE = [RED, GREEN, BLUE, WHITE];
const bgr = (...colors: number[][]) => colors.flatMap(([r, g, b]) => [b, g, r]);
const bgra = (alpha: number, ...colors: number[][]) => colors.flatMap((color) => [...bgr(color), alpha]);
const withAlpha = (alpha: number) => PICTURE.map((color) => color.with(3, alpha));

describe('BMP', () => {
  const table = bgra(0, ...PICTURE);

  it.each([
    ['24 bits with padded rows', {}, [...bgr(BLUE, WHITE), 0, 0, ...bgr(RED, GREEN), 0, 0]],
    ['rows from the top', { height: -2 }, [...bgr(RED, GREEN), 0, 0, ...bgr(BLUE, WHITE)]],
    ['32 bits with unused alpha', { depth: 32 }, bgra(0, BLUE, WHITE, RED, GREEN)],
    ['16 bits', { depth: 16 }, u16(0x1f, 0x7fff, 0x7c00, 0x3e0)],
    [
      '5-6-5 bit fields',
      { depth: 16, compression: 3, table: u32(0xf800, 0x7e0, 0x1f) },
      u16(0x1f, 0xffff, 0xf800, 0x7e0),
    ],
    ['8 bits', { depth: 8, table }, [2, 3, 0, 0, 0, 1, 0, 0]],
    ['4 bits', { depth: 4, table }, [0x23, 0, 0, 0, 0x01, 0, 0, 0]],
    ['the OS/2 header', { depth: 4, headerSize: 12, table: bgr(...PICTURE) }, [0x23, 0, 0, 0, 0x01, 0, 0, 0]],
    ['runs of 4 bits', { depth: 4, compression: 2, table }, [2, 0x23, 0, 0, 2, 0x01, 0, 1]],
  ])('reads %s', async (_, header, pixels) => {
    expect(await decodedColors(bmpFile(header, pixels), 'a.bmp')).toEqual(PICTURE);
  });

  it('reads an alpha mask, single bits, and runs with literals and jumps', async () => {
    const masks = {
      depth: 32,
      compression: 3,
      headerSize: 56,
      table: u32(0xff0000, 0xff00, 0xff, 0xff000000),
    };
    expect(await decodedColors(bmpFile(masks, bgra(9, BLUE, WHITE, RED, GREEN)))).toEqual(withAlpha(9));
    expect(await decodedColors(bmpFile({ depth: 1, height: 1, table }, [0x80, 0, 0, 0]))).toEqual([
      GREEN,
      RED,
    ]);
    const runs = bmpFile(
      { width: 6, height: 1, depth: 8, compression: 1, table },
      [0, 3, 0, 1, 2, 0, 0, 2, 1, 0, 2, 3, 0, 1],
    );
    expect(await decodedColors(runs)).toEqual([RED, GREEN, BLUE, CLEAR, WHITE, WHITE]);
  });

  it.each([
    [{}, 'cut short, in the part that starts at byte 54'],
    [{ width: 60_000 }, 'limit is 16,384'],
    [{ compression: 4 }, 'compression 4'],
  ])('refuses %j', async (header, cause) => {
    await expect(decodeSource(bmpFile(header, [1, 2, 3]), 'a.bmp')).rejects.toThrow(cause);
  });
});

describe('TGA', () => {
  it.each([
    ['from the bottom left', {}, bgr(BLUE, WHITE, RED, GREEN)],
    ['from the bottom right', { descriptor: 0x10 }, bgr(WHITE, BLUE, GREEN, RED)],
    ['from the top left', { descriptor: 0x20 }, bgr(...PICTURE)],
    ['from the top right', { descriptor: 0x30 }, bgr(GREEN, RED, WHITE, BLUE)],
    ['32 bits with unused alpha', { depth: 32, descriptor: 0x20 }, bgra(0, ...PICTURE)],
    ['16 bits with a stray spare bit', { depth: 16, descriptor: 0x20 }, u16(0xfc00, 0x3e0, 0x1f, 0x7fff)],
    ['a palette', { type: 1, depth: 8, palette: bgr(...PICTURE) }, [2, 3, 0, 1]],
  ])('reads %s', async (_, header, pixels) => {
    expect(await decodedColors(tgaFile(header, pixels), 'a.TGA')).toEqual(PICTURE);
  });

  it('reads alpha, grey, and runs that cross rows', async () => {
    expect(
      await decodedColors(tgaFile({ depth: 32, descriptor: 0x28 }, bgra(9, ...PICTURE)), 'a.tga'),
    ).toEqual(withAlpha(9));
    expect(
      await decodedColors(tgaFile({ depth: 32, descriptor: 0x28 }, bgra(0, ...PICTURE)), 'a.tga'),
    ).toEqual(withAlpha(0));
    expect(await decodedColors(tgaFile({ width: 1, height: 1, type: 3, depth: 8 }, [128]), 'a.tga')).toEqual([
      [128, 128, 128, 255],
    ]);
    const runs = tgaFile({ type: 10, descriptor: 0x20 }, [0x82, ...bgr(RED), 0, ...bgr(BLUE)]);
    expect(await decodedColors(runs, 'a.tga')).toEqual([RED, RED, RED, BLUE]);
  });

  it.each([
    [{}, 'cut short'],
    [{ height: 60_000 }, 'limit is 16,384'],
    [{ type: 77 }, 'no valid TGA header'],
    [{ type: 1, depth: 8, palette: bgr(RED) }, 'not in its palette'],
  ])('refuses %j', async (header, cause) => {
    await expect(decodeSource(tgaFile(header, [1, 2, 3]), 'a.tga')).rejects.toThrow(cause);
  });
});
