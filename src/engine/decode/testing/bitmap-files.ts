import { u16, u32, zeros } from './little-endian';

/** `table` is the palette or the masks; with `headerSize` above 40 the masks are part of the header. */
export function bmpFile(
  { width = 2, height = 2, depth = 24, compression = 0, table = [] as number[], headerSize = 40 },
  pixels: number[],
) {
  const info =
    headerSize === 12
      ? [...u32(12), ...u16(width, height, 1, depth)]
      : [...u32(headerSize, width, height), ...u16(1, depth), ...u32(compression), ...zeros(20)];
  const start = 14 + info.length + table.length;
  return Buffer.from([66, 77, ...u32(start + pixels.length, 0, start), ...info, ...table, ...pixels]);
}

export function tgaFile(
  { width = 2, height = 2, type = 2, depth = 24, descriptor = 0, palette = [] as number[] },
  pixels: number[],
) {
  const map = [...u16(0, palette.length / 3), palette.length > 0 ? 24 : 0];
  return Buffer.from([
    1,
    Number(palette.length > 0),
    type,
    ...map,
    ...u16(0, 0, width, height),
    depth,
    descriptor,
    77,
    ...palette,
    ...pixels,
  ]);
}

/** An uncompressed TIFF that holds one pixel, whatever `width` claims. `colorSpace` is its photometric tag. */
export function tiffFile(colorSpace: number, samples: number[], width = 1) {
  const extra = samples.length > 3 ? { 338: 2 } : {};
  const tags = {
    256: width,
    257: 1,
    258: 8,
    259: 1,
    262: colorSpace,
    273: 8,
    277: samples.length,
    278: 1,
    279: samples.length,
    ...extra,
  };
  const entries = Object.entries(tags).flatMap(([tag, value]) => [...u16(Number(tag), 3), ...u32(1, value)]);
  const pixel = [...samples, ...zeros(3)].slice(0, 4);
  return Buffer.from([
    ...Buffer.from('II*\0'),
    ...u32(12),
    ...pixel,
    ...u16(entries.length / 12),
    ...entries,
    ...u32(0),
  ]);
}
