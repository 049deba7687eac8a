// Images of more than one band: no seam shows where the work gave way, and a cancel is heard within a file.
import { deflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { UNPACED, type Pace } from '../../core/pace';
import { seededRandom } from '../../core/random';
import { clearKey } from '../../core/slicing/color-key';
import { findSlices } from '../../core/slicing/find-slices';
import { firstGuess } from '../../core/slicing/first-guess';
import { decodeSource } from '../decode/decode-source';
import { loadSharp } from '../decode/sharp/load-sharp';
import { asepriteFile, cel, layer } from '../decode/testing/aseprite-files';
import { bmpFile, tgaFile } from '../decode/testing/bitmap-files';
import { apngFile, chunk, pngOfChunks } from '../decode/testing/png-files';
import { Engine } from '../engine';
import { tempFolder } from '../testing/folders';
import {
  CLEAR,
  differenceOf,
  pattern,
  picture,
  pngBytes,
  readPng,
  RED,
  withMargin,
  writeFiles,
} from '../testing/pictures';
import { measureImage, measureRegion, type MeasuredImage } from './measure-image';
import { resample } from './resample';
import { ScaledMaker } from './scaled-maker';

const TRIM = { trim: true, alphaThreshold: 0, keepHidden: false };
const [width, height] = [701, 400];
const IMAGE = pattern(width, height);
const BGRA = IMAGE.data.map((_, at) => IMAGE.data[at % 2 === 0 ? at ^ 2 : at]);
const rowsOf = (bytes: Uint8Array) =>
  Array.from({ length: height }, (_, y) => bytes.subarray(4 * width * y, 4 * width * (y + 1)));
const bottomUp = Buffer.concat(rowsOf(BGRA).reverse());
const FILES = {
  'a.png': pngBytes(IMAGE),
  'rgb.png': PNG.sync.write({ ...IMAGE, data: Buffer.from(IMAGE.data) } as PNG, { colorType: 2 }),
  'a.bmp': Buffer.concat([bmpFile({ width, height, depth: 32 }, []), bottomUp]),
  'a.tga': Buffer.concat([tgaFile({ width, height, depth: 32 }, []), bottomUp]),
  'a.ase': asepriteFile([[layer(), cel(0, [...IMAGE.data], { width, height })]], { width, height }),
};

afterEach(() => vi.restoreAllMocks());

function cancelledAt(turn: number): Pace {
  return { giveWay: () => (--turn > 0 ? undefined : Promise.reject(new Error('cancelled'))) };
}

describe('gives the same pixels', () => {
  test.each(Object.entries(FILES))('from %s', async (name, file) => {
    expect(differenceOf((await decodeSource(file, name)).frames[0], IMAGE)).toBeUndefined();
  });

  test('from two PNGs with palettes of their own that are decoded at once, in many chunks', async () => {
    const random = seededRandom(1);
    const files = [0, 1].map(() => {
      const rows = deflateSync(
        Uint8Array.from({ length: 352 * height }, (_, at) => random(at % 352 ? 256 : 5)),
      );
      const palette = chunk(
        'PLTE',
        Array.from({ length: 48 }, () => random(256)),
      );
      const data = [rows.subarray(0, 999), rows.subarray(999)].map((part) => chunk('IDAT', part));
      return pngOfChunks({ width, height, depth: 4, colorType: 3 }, palette, ...data);
    });
    const decoded = await Promise.all(files.map((file) => decodeSource(file, 'a.png')));
    decoded.forEach(({ frames }, at) => expect(differenceOf(frames[0], readPng(files[at]))).toBeUndefined());
  });

  test('when trimmed, and when a margin is put back', async () => {
    const padded = withMargin(IMAGE, 3, 190, 5, 200);
    const trimmed = (await measureImage(padded, TRIM, false, UNPACED)) as MeasuredImage;
    expect(trimmed.facts.box).toEqual({ x: 3, y: 190, width, height });
    expect(differenceOf(trimmed.kept, IMAGE)).toBeUndefined();
    const original = { x: 3, y: 190, width: padded.width, height: padded.height };
    const region = { x: 0, y: 0, width, height, rotation: 'none', original } as const;
    const whole = (await measureRegion(IMAGE, region, { ...TRIM, trim: false }, UNPACED)) as MeasuredImage;
    expect(differenceOf(whole.kept, padded)).toBeUndefined();
  });

  test.each(['nearest', 'smooth'] as const)('when only what is visible is scaled, %s', async (resampling) => {
    const images = [
      withMargin(pattern(5, 3), 7, 4, 9, 0),
      withMargin(pattern(1, 1), 10, 11),
      picture(9, 9, CLEAR),
    ];
    for (const image of images) {
      for (const scale of [0.1, 0.37, 0.5, 1.01, 1.5, 2, 23]) {
        const request = { ...TRIM, source: '', fingerprint: '', frame: '' };
        const made = await new ScaledMaker(scale, resampling).make(
          { key: '', ...image },
          request,
          false,
          UNPACED,
        );
        const size = { width: Math.round(image.width * scale), height: Math.round(image.height * scale) };
        const whole = await measureImage(
          await resample(image, size, resampling, UNPACED),
          TRIM,
          true,
          UNPACED,
        );
        expect((made as MeasuredImage).facts).toEqual((whole as MeasuredImage).facts);
      }
    }
  });
});

describe('hears a cancel', () => {
  test.each(Object.entries(FILES))('while %s is decoded', async (name, file) => {
    await expect(decodeSource(file, name, { pace: cancelledAt(3) })).rejects.toThrow('cancelled');
  });

  test('between the frames of a long animation', async () => {
    const apng = apngFile(1, Array(50).fill({ rgba: RED, delay: 40 }));
    for (const file of [apng, asepriteFile(Array(50).fill([]))]) {
      await expect(decodeSource(file, 'a', { pace: cancelledAt(40) })).rejects.toThrow('cancelled');
    }
  });

  const grid = { by: 'size', width, height, margin: 0, spacing: 0 } as const;
  const detection = { by: 'detection', mergeDistance: 0, minSize: 1 } as const;
  const keying = { colorKey: { r: 255, g: 0, b: 0, a: 255 }, keepEnclosed: true } as const;
  test.each<[string, (pace: Pace) => unknown]>([
    ['trimmed and hashed', (pace) => measureImage(IMAGE, TRIM, false, pace)],
    ['shrunk', (pace) => resample(IMAGE, { width: 7, height: 40 }, 'smooth', pace)],
    ['enlarged', (pace) => resample(pattern(2, 2), IMAGE, 'nearest', pace)],
    ['keyed', (pace) => clearKey(picture(width, height, RED), keying, pace)],
    ['guessed at', (pace) => firstGuess(IMAGE, pace)],
    ['cut by a grid', (pace) => findSlices(IMAGE, grid, {}, pace)],
    ['searched for islands', (pace) => findSlices(IMAGE, detection, {}, pace)],
  ])('while an image is %s', async (_, work) => {
    await expect(work(cancelledAt(3))).rejects.toThrow('cancelled');
  });

  test('within the only file of a job, and does not take it for a fault of the file', async () => {
    const path = `${writeFiles(tempFolder(), { 'a.png': FILES['a.png'] })}/a.png`;
    let [now, turns] = [0, 0];
    vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
    const cancel = new AbortController();
    const onProgress = () => ++turns === 3 && cancel.abort();
    await expect(
      new Engine().read([path], TRIM, { signal: cancel.signal, onProgress }),
    ).rejects.toMatchObject({ name: 'AbortError' });
  });

  test('without waiting for sharp', async () => {
    const sharp = await loadSharp();
    const file = await sharp(FILES['a.png']).jpeg().toBuffer();
    const cancel = new AbortController();
    vi.spyOn(sharp.prototype, 'toBuffer').mockImplementation(() => new Promise(() => cancel.abort()));
    const pace = { ...UNPACED, signal: cancel.signal };
    await expect(decodeSource(file, 'a.jpg', { pace })).rejects.toMatchObject({ name: 'AbortError' });
  });
});
