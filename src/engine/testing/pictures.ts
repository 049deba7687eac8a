import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { PNG } from 'pngjs';
import type { Pixels } from '../../core/pixels/pixels';

export type Color = readonly [r: number, g: number, b: number, a: number];

export const CLEAR: Color = [0, 0, 0, 0];
export const RED: Color = [255, 0, 0, 255];
export const GREEN: Color = [0, 255, 0, 255];
export const BLUE: Color = [0, 0, 255, 255];
export const WHITE: Color = [255, 255, 255, 255];
export const BLACK: Color = [0, 0, 0, 255];

export function picture(
  width: number,
  height: number,
  paint: Color | ((x: number, y: number) => Color),
): Pixels {
  const data = new Uint8Array(width * height * 4);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++)
      data.set(typeof paint === 'function' ? paint(x, y) : paint, (y * width + x) * 4);
  }
  return { width, height, data };
}

/** Opaque, unlike itself when turned or mirrored, and different for each seed. */
export function pattern(width: number, height: number, seed = 0): Pixels {
  return picture(width, height, (x, y) => [
    (x * 37 + seed) & 255,
    (y * 59 + (seed >> 8)) & 255,
    (x * y + seed * 7) & 255,
    255,
  ]);
}

/** `inner` at `left`, `top` of a transparent picture. */
export function withMargin(inner: Pixels, left: number, top: number, right = left, bottom = top): Pixels {
  return picture(left + inner.width + right, top + inner.height + bottom, (x, y) =>
    x >= left && y >= top && x < left + inner.width && y < top + inner.height
      ? colorAt(inner, x - left, y - top)
      : CLEAR,
  );
}

export function colorAt({ data, width }: Pixels, x: number, y: number): Color {
  const at = (y * width + x) * 4;
  return [data[at], data[at + 1], data[at + 2], data[at + 3]];
}

export function pngBytes({ width, height, data }: Pixels): Buffer {
  return PNG.sync.write({ width, height, data: Buffer.from(data) } as PNG);
}

/** Decoded by pngjs, which shares no code with Spritey's reader or writer. */
export function readPng(file: string | Uint8Array): Pixels {
  const { width, height, data } = PNG.sync.read(
    typeof file === 'string' ? readFileSync(file) : Buffer.from(file),
  );
  return { width, height, data: new Uint8Array(data) };
}

/** Writes each entry below `folder`, pictures as PNG, and returns the folder. */
export function writeFiles(folder: string, files: Record<string, Pixels | Uint8Array | string>): string {
  for (const [name, content] of Object.entries(files)) {
    const path = `${folder}/${name}`;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(
      path,
      typeof content === 'string' || content instanceof Uint8Array ? content : pngBytes(content),
    );
  }
  return folder;
}

/** Describes the first difference, or is undefined. The colour under zero alpha does not count. */
export function differenceOf(actual: Pixels, expected: Pixels, tolerance = 0): string | undefined {
  if (actual.width !== expected.width || actual.height !== expected.height) {
    return `${actual.width}×${actual.height} instead of ${expected.width}×${expected.height}`;
  }
  for (let at = 0; at < actual.data.length; at++) {
    if (Math.abs(actual.data[at] - expected.data[at]) <= tolerance) continue;
    if (actual.data[at | 3] === 0 && expected.data[at | 3] === 0) continue;
    const [x, y] = [(at >> 2) % actual.width, Math.floor((at >> 2) / actual.width)];
    return `${colorAt(actual, x, y)} instead of ${colorAt(expected, x, y)} at ${x},${y}`;
  }
  return undefined;
}
